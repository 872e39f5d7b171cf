fn main() -> std::process::ExitCode {
    voix::cli::main()
}
