### how-to-use.txt, which goes with the exports. Each line of an entry becomes an item of a list.

usage-folder = Folder "{ $folder }": { $holds }
usage-holds =
    { $export ->
        [png] An image of each card, clear outside the cut
        [svg] The sheets, with the cut paths on a layer of their own
        [sheets] An image of each sheet, clear outside the cards, for a cutting machine
        [cuts] The cuts alone; with one card a page, a print shop's die line
        [tts] Tabletop Simulator
        [tgc] The Game Crafter
       *[mpc] MakePlayingCards
    }
usage-measures = { $width } × { $height } mm ({ $width_inches } × { $height_inches } in)
usage-png =
    Put them in a document, a slide or a web page.
    To print one at its true size, make it { $card }.
    They have no bleed, so a print service needs another format.
usage-svg =
    Open them in Inkscape or another editor. Each symbol is a group with its name.
    The layer Print is the artwork, and the layer Cut is where to cut.
    Many cutting machines would cut every path of the artwork. Give those the sheet images or the cuts alone.
usage-svg-two-sided = They are numbered as the pages of the PDF are. Each front is followed by its back, so the second file is the back of the first.

## Images of sheets

usage-sheets =
    Upload one to your cutting machine's program as a print-then-cut image. It cuts round each card.
    Check its size, as some programs ignore the file's 300 dpi. A whole sheet is { $sheet }.
    If the program trims the clear border away, what is left should measure:
    { $spans }
    Print from that program, which adds its own marks. Cut one sheet before you print the rest.
usage-sheet-range = { $first } to { $last }
usage-sheets-large = If the program finds it too large, do not shrink it: make the deck again on smaller paper. A Cricut takes about 6.75 × 9.25 in.
usage-sheets-folded = Fronts and backs are cut apart: do not fold the sheet, but glue them in pairs.
usage-sheets-two-sided = The files that end in -back are to print and not to cut. If your program cannot line them up, make the deck again with folded backs, and glue the cards in pairs.
usage-sheets-box = Fold the box by hand, on its dashed lines.

## Cuts

usage-cuts =
    Each file lies exactly over the sheet of its name, as an image or in the PDF.
    Open it in your cutting machine's program, and check that the page is { $page } and a card { $card }.
usage-cuts-beside-svg = The folder "svg" has other names, since it numbers the backs too: { $sheet } here lies over { $page } there.
usage-die-line =
    Give the shop die-line.pdf with the deck's PDF. Both have pages of { $page }.
    Its magenta line is cut and not printed. It is RGB, and no spot colour. die-line.svg is the same line.
usage-die-line-box = For a box from the shop, add box-artwork.pdf and box-die-line.pdf. To make it yourself, print box.pdf; box.svg lies over it.
usage-cuts-box = The box's blue lines are folds. Set them to score, or delete them, so that they are not cut.

## Tabletop Simulator

usage-tabletop =
    Copy saved-object.json into the game's folder Saves/Saved Objects, and again whenever the deck changes.
    In the game, choose Objects, then Saved Objects.
    { $is_on_web ->
        [yes] The images must be at { $address } under the names that they have here.
       *[no]
            The images must be in { $address }
            The game reads the copies with a code in their names, since it never reloads a name that it knows.
            To play online, put the deck on the table and choose Modding, Cloud Manager, Upload All Loaded Files.
    }

## Print services

usage-order = Order { $order }.
usage-order-misfit = Take care: { $misfit }.
usage-order-upload =
    { $has_extras ->
        [yes] Upload the card-… and extra-… images as faces, and back.png as the back of them all.
       *[no] Upload the card-… images as faces, and back.png as the back of them all.
    }
    The bleed is in the images already. Do not crop or stretch them.
    Check the size against the product's page, and look at the proof before you pay.
usage-order-one-set = These are one set, without its rim and letter.
