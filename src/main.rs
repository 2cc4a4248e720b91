fn main() -> std::process::ExitCode {
    sevenrack::cli::main()
}
