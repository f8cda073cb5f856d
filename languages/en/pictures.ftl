### Decoding pictures, cutting them out, and setting words.

## Files

picture-empty = the file is empty
    .hint = { picture-damaged.hint }
picture-unknown =
    { $kind ->
        [none] it is not a picture, or is damaged
       *[some] it is { $kind }, which cannot be read
    }
    .hint = use JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or SVG
picture-blank = the picture is blank
    .hint = remove it, or replace it with one that shows something
picture-too-large = it is { $width } × { $height } pixels, and the limit is { $most } megapixels
    .hint = save a smaller copy; 1000 pixels across is plenty
picture-unsupported = this kind of picture cannot be read ({ $cause })
    .hint = open it and save it as JPEG or PNG
unsupported-deep-colour = YCbCr colour of more than 8 bits
picture-damaged = the picture is damaged or cut short ({ $cause })
    .hint = copy or download it again, or open it and save it as JPEG or PNG
damage-rows-missing = rows are missing
damage-pixels-missing = pixels are missing
damage-no-header = it has no header
damage-no-pixels = it has no pixels
damage-holds-no-pixels = it holds no pixels
damage-not-text = it is not all text
damage-unknown-format = its format is unknown
damage-compressed = it is compressed
damage-decoder-gave-up = its decoder gave up
damage-crop-outside = its stored crop lies outside it
heic-damaged = this HEIC picture is damaged, or of a kind that cannot be read ({ $cause })
    .hint = export it from your photo app as JPEG
heic-sampling = this HEIC picture keeps its colour as { $sampling }, in a way that cannot be read
    .hint = { heic-damaged.hint }

## SVG

svg-links = the SVG links to another file, "{ $link }", and links are never followed
    .hint = embed the picture in the SVG, or export the whole as PNG
svg-too-large = the SVG is larger than the limit of { $most } MB
    .hint = export it as PNG instead
svg-too-deep = the SVG is nested deeper than the limit of { $most } levels
    .hint = { svg-too-large.hint }
svg-too-many-elements = the SVG draws more than the limit of { $most } elements
    .hint = { svg-too-large.hint }
svg-undrawable =
    { $feature ->
        [flowed] the SVG uses flowed text, which would not print as it looks
        [html] the SVG uses text in HTML, which would not print as it looks
       *[variables] the SVG uses CSS variables, which would not print as it looks
    }
    .hint = { svg-too-large.hint }
svg-inner-picture = a picture inside the SVG
svg-text = the SVG's text

## Words

not-a-font = { $path } is not a font that can be read
    .hint = give a .ttf, .otf or .ttc file
missing-glyph = no font here has the character { $letter } ({ $codes })
    .hint = install a font that has it, or give one with { $Font }
no-such-emoji = the emoji { $emoji } does not exist
text-too-long = it is longer than the limit of { $most } characters
    .hint = shorten it; a few words are all that can be read on a card
text-blank = it has nothing to print
    .hint = remove it from the list
caption-blank = its caption has nothing to print

## The models that find faces

models-not-downloadable = the models cannot be downloaded here
model-passed-over = { $path } was passed over: it is damaged, or another version of the model
    .hint = delete it; { $fetch } gets the right one

## Symbols

symbols-alike = { $names } look alike
    .hint = players may take them for a match; keep only one
    .many = { $count } groups of symbols look alike: { $all }
    .brief = ({ $names })
