fn main() -> std::process::ExitCode {
    formwork_provider::serve(secure_parameter::SecureParameters)
}
