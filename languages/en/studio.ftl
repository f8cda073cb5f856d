### What the studio refuses or remarks on. The page's own words are in page.ftl.

## Requests

request-not-found = there is no such file
request-not-json = the request is not JSON
request-unreadable = the request cannot be read ({ $cause })
request-too-large =
    { $path ->
        [none] the request is over the limit of { $limit } MB
       *[some] { $path } is over the limit of { $limit } MB
    }
    .hint = save a smaller copy
own-fault = the studio met a fault of its own
    .hint = undo the last change
other-deck-open = another window has opened a different deck
    .hint = it is shown here now
cards-just-changed = the cards have just changed
    .hint = try again

## Uploads

upload-unnamed = the file has no name
upload-lost = a file did not arrive
    .hint = add it again
too-many-uploads = the studio takes up to { $most } files or symbols
    .hint = choose the ones that you want; the classic deck needs 57
upload-not-a-font = { $path } is not a font that can be read
    .hint = use a .ttf or .otf file
zip-damaged = it cannot be unpacked ({ $cause })
    .hint = unpack it yourself, and add the folder
zip-cut-short = it is not a zip, or was cut short
zip-grows = it grows too large
zip-entry-skipped = skipped { $path }, which is over the limit of { $limit } MB
row-waits = there is no picture { $name }
    .hint = a row is used once its picture is added
    .many = { $count } rows wait for their pictures: { $all }
    .brief = { $name }
nothing-new = all of those are here already
same-photo-twice = { $first } and { $second } are the same photo
    .hint = remove one, unless they show different people

## Edits

name-length = a name needs from 1 to { $most } letters
studio-takes-no-paths = the studio takes no paths
    .hint = add the file on the page
size-not-oblong = only a rectangle has both a width and a height, so these cards have the longer of the two
    .hint = for both, use { $Shape }
word-joined-photo = { $word } and the photo of that name are now one symbol
    .hint = undo parts them again
too-few-faces = fewer than two faces were found in this picture
    .hint = crop it by hand

## Projects

not-a-project = this is not a project: it has no { $template }
    .hint = choose a zip that “Save the project” made; pictures are added in step 1
project-unopened = this project cannot be opened
project-lacks-file = it needs { $path }, which is not among its files
    .hint = add the whole zip or folder
project-has-own-design = the studio has no place for the keys design and parity-check
    .hint = build it with `dobble-maker build`
project-renames-built-in = the studio cannot rename the built-in pictures
    .hint = { project-has-own-design.hint }
project-unreadable = it cannot be read ({ $cause })
project-too-new = it is in format version { $version }, from a newer dobble-maker
deck-not-on-shelf = that deck is no longer on the shelf

## Downloads

no-answer-key = this deck has no answer key
    .hint = choose { $Answers }
no-box-apart = this deck has no box apart from its sheets
    .hint = choose { $Box } and { $Paper }
no-sheets = this deck has no sheets
tabletop-needs-address = Tabletop Simulator has to be told where the images will be
    .hint = fill in { $TtsUrl }
order-advice = order { $order }
zip-failed = { $name } cannot be made: { $cause }
