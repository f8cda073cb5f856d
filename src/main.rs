fn main() -> std::process::ExitCode {
    dobble_maker::run_command_line()
}
