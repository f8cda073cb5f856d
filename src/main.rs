fn main() -> std::process::ExitCode {
    // Once glibc has freed so large a block, it keeps pictures' buffers instead of mapping each afresh.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
    dobble_maker::run_command_line()
}
