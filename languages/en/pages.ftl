### Laying cards out, and making pages and files of them.

task-laying-out = Laying out cards
task-enlarging = Enlarging symbols
task-writing-pdf = Writing the PDF
card-no-room = { $card } has no room for its symbols
    .hint = make { $Size } larger, or { $Gap } and { $Margin } smaller
card-too-large-for-paper =
    { $is_folded ->
        [yes] a card of { $card } does not fit on half of a sheet of { $width } × { $height } mm, inside a printer's margin of { $margin } mm
       *[no] a card of { $card } does not fit on a sheet of { $width } × { $height } mm, inside a printer's margin of { $margin } mm
    }
    .hint =
        { $largest ->
            [none] choose larger { $Paper } or a smaller { $PageMargin }
           *[some] the largest that fits is { $largest }; or choose larger { $Paper }, or { $alone }
        }
own-rules-length = rules need from 1 to { $most } characters
    .hint = write a few short paragraphs
rules-too-small = the rules would be too small to read on cards of this size
    .hint = use { $Size } or more, or leave out { $asked_by }
box-too-large = the box is { $width } × { $height } mm when flat, and no paper is over { $longest } mm
    .hint = use smaller or fewer cards, or leave out { $Box }
box-too-large-for-paper = the box is { $width } × { $height } mm when flat, and does not fit on this paper
    .hint = use { $Paper }, smaller or fewer cards, or leave out { $Box }
cannot-encode = a picture cannot be stored as a { $format }: { $cause }
image-too-large = an image of { $width } × { $height } pixels is too large to draw
    .hint = use the PDF or { $Export }, or smaller cards or paper
pdf-failed = the PDF cannot be put together: { $cause }
pdf-cannot-draw = { $picture } cannot be drawn in a PDF: { $cause }
    .hint = export it as a PNG
