### The disk, the server, the web worker and the command line.

## The output folder

task-saving = Saving
cannot-create-folder = cannot create the folder { $path }
cannot-write-into = cannot write into { $path }
cannot-lock = cannot lock { $path }
cannot-clear = cannot clear { $path }
cannot-remove = cannot remove { $path }
cannot-replace = cannot replace { $path }
close-and-build-again = close any program that has it open, and build again
move-aside = move or delete it, or choose another folder with { $Out }
would-overwrite = { $files } would be overwritten, but did not come from an earlier build, or changed since
    .hint = { move-aside }
would-overwrite-input = { $path } would be overwritten, but this deck is made from it
    .hint = use a copy of it, or choose another folder with { $Out }

## Downloads, and the browser's storage

no-models-folder = there is no folder { $folder } to take the models from
    .hint = check the spelling; `dobble-maker models fetch --models DIR` makes and fills one
no-home-for-models = there is no home folder to keep the models in
    .hint = name a folder with --models
download-failed = { $name } could not be downloaded from { $folder }: { $cause }
    .hint = check the connection and try again; docs/photos.md has another way to get the models
download-short = it was cut short
download-short-or-other = it was cut short, or is another file
download-wrong-hash = what came has the wrong hash
emoji-out-of-reach = the emoji could not be fetched
    .hint = connect to the internet, which is needed only once, and reload this page
stored-file-unreadable = it is damaged, or too large for this device
models-out-of-reach = the models could not be fetched
    .hint = { emoji-out-of-reach.hint }

## The served studio

studio-is-at = The studio is at { $address }
studio-leave-open = Leave this window open while you work. Press Ctrl+C to stop.
no-browser = No browser could be opened: copy the address into one.
studio-is-elsewhere =
    The studio's address is longer than this one, so that other people on this computer cannot see your photos.
    It is shown in the window where you started the studio. It is also in { $file }, in the folder dobble-maker/studio
    of your data folder: ~/.local/share on Linux, ~/Library/Application Support on macOS, %LOCALAPPDATA% on Windows.
studio-answers-its-page = The studio answers only its own page.
no-home-folder = there is no home folder
another-studio = another studio is running
work-not-kept = { $fault }, so this work will not be kept once you stop
    .hint = save the project from the page before you do
cannot-listen =
    { $is_in_use ->
        [yes] cannot listen on port { $port }: another program is using it
       *[no] cannot listen on port { $port }: { $cause }
    }
    .hint = use --port 0 for any free port
studio-cannot-run = the studio cannot run: { $cause }

## The command line

standard-input = standard input
cannot-read-input = cannot read the input
cannot-write-output = cannot write the output
number-too-large = { $flag } cannot be "{ $typed }": that is too large
    .hint = give a smaller number
not-a-whole-number-for-flag = { $flag } cannot be "{ $typed }": it takes a whole number
    .hint = write it in digits alone, such as 4 or 10000
path-empty = a path is empty
    .hint = give a file or a folder; a full stop is the present folder
template-exists = { $path } exists already
    .hint = choose another name with { $Out }
no-such-card = there is no card { $number }
    .hint = the cards are numbered from 1 to { $cards }
card-given-twice = card { $number } is given twice
    .hint = give each card once
edit-names-then-build = Edit the names and crops in { $path }, then build with { $Names }.
