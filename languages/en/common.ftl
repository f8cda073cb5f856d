### What all messages share.
###
### An entry is an error, a warning or a note. Its `.hint` says what would work. More than three warnings of an
### entry with a `.many` are shown as that, where `$count` counts them and `$all` lists them by their `.brief`.
###
### An argument with a capital, such as `$Gap`, is a setting, which each front calls by its own name. One that
### is true or false chooses between `[yes]` and `[no]`, and one that is missing chooses `[none]`.

list-comma = { ", " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-more = { $count } more
about = { $subject }: { $message }
card-number = card { $number }
faults-heading = { $heading }:
faults-more = and { $count } more
# What a library or the system says.
foreign = { $cause }
cancelled = the work was cancelled

## Files

io-not-found = it does not exist
    .hint = check the spelling, and the folder you are in
io-denied = permission is denied
    .hint = change its permissions, or choose another place
io-disk-full = the disk is full
    .hint = free some space, or choose another disk
io-is-a-folder = it is a folder
    .hint = give the path of a file
io-file-in-the-way = a file is in the way
    .hint = choose another name
