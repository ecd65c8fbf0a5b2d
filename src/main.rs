fn main() -> std::process::ExitCode {
    pentacade::run()
}
