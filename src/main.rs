fn main() -> std::process::ExitCode {
    voix::main()
}
