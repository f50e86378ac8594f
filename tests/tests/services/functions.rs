use formwork::prelude::*;
use formwork::testing::{self, TestApp};
use formwork_aws::lambda::function::{Environment, LogFormat, LoggingConfig, VpcConfig};
use formwork_aws::lambda::{Architecture, Function, RustFunction};
use formwork_aws::prelude::*;
use formwork_aws::{iam, logs};
use formwork_tests::synth::{accepted, assert_mentions, refused, store, stored};
use serde_json::{Value, json as plain};

fn with_function(function: RustFunction) -> Stack {
    let mut stack = Stack::new("Main");
    stack.rust_function("Api", function);
    stack
}

fn synth(function: RustFunction) -> TestApp {
    testing::synth(App::new().stack(with_function(function)))
}

fn properties(app: &TestApp) -> Value {
    app.resource::<Function>("Main/Api").json()["Properties"].take()
}

#[test]
fn a_function_logs_to_its_own_group_and_may_write_nowhere_else() {
    let app = synth(RustFunction::new("absent").with_logs(|group| group.retention_in_days(7)));
    let group = app
        .resource::<logs::LogGroup>("Main/Api/LogGroup")
        .assert_has(logs::LogGroup::new().retention_in_days(7))
        .handle();
    app.resource::<Function>("Main/Api").assert_has(
        Function::new()
            .runtime(formwork_aws::lambda::Runtime::ProvidedAl2023)
            .architectures([Architecture::X86_64])
            .logging_config(LoggingConfig::new().log_group(&group)),
    );
    let role = app.resources().assert_any(iam::Role::new().policies([group.allow_write().named("Runtime")]));
    assert_eq!(role.json()["Properties"].get("ManagedPolicyArns"), None);
    assert_eq!(properties(&app)["Code"]["S3Key"], "[asset:absent]");
}

#[test]
fn the_build_follows_the_architecture_however_that_is_set() {
    let function = RustFunction::new("api").build_arguments(["--locked"]);
    let as_property = function.clone().with(|function| function.architectures([Architecture::Arm64]));
    for function in [function.architecture(Architecture::Arm64), as_property] {
        let properties = properties(&synth(function));
        assert_eq!(properties["Architectures"], plain!(["arm64"]));
        assert_eq!(properties["Code"]["S3Key"], "[asset:api --arm64 --locked]");
    }
}

#[test]
fn what_the_user_sets_is_joined_with_what_the_helper_sets() {
    let app = synth(RustFunction::new("api").env("MODE", "old").env("MODE", "new").with(|function| {
        function
            .environment(Environment::new().variables([("LEVEL", "info")]))
            .logging_config(LoggingConfig::new().log_format(LogFormat::Json))
            .vpc_config(VpcConfig::new().subnet_ids(["subnet-0123abcd"]).security_group_ids(["sg-0123abcd"]))
    }));
    let properties = properties(&app);
    assert_eq!(properties["Environment"]["Variables"], plain!({"LEVEL": "info", "MODE": "new"}));
    assert_eq!(properties["LoggingConfig"]["LogFormat"], "JSON");
    app.resource::<Function>("Main/Api")
        .assert_refers_to(app.resource::<logs::LogGroup>("Main/Api/LogGroup"));
    let in_vpc = iam::aws_managed_policy("service-role/AWSLambdaVPCAccessExecutionRole");
    app.resources().assert_any(iam::Role::new().managed_policy_arns([in_vpc]));
}

#[test]
fn a_binary_that_the_workspace_lacks_is_refused_with_those_it_has() {
    let said = refused([with_function(RustFunction::new("absent"))]);
    assert_mentions(&said, &["`absent` was not built", "scenario", "Code.S3Key", "functions.rs"]);
}

#[test]
fn a_log_group_has_an_arn_without_its_wildcard() {
    let mut stack = Stack::new("Main");
    let group = stack.add("L", logs::LogGroup::new());
    store(&mut stack, "Arn", group.arn_without_wildcard());
    let expected = plain!({"Fn::Select": [0, {"Fn::Split": [":*", {"Fn::GetAtt": ["L", "Arn"]}]}]});
    assert_eq!(stored(&accepted([stack]), "Main", "Arn"), expected);
}

#[test]
fn a_replaced_layer_stays_for_its_consumers_to_roll_back_to() {
    use formwork_aws::lambda::LayerVersion;

    let mut stack = Stack::new("Main");
    stack.layer("Fonts", LayerVersion::new().content(Asset::dir("fonts")));
    let layer = testing::synth(App::new().stack(stack)).resource::<LayerVersion>("Main/Fonts").json();
    assert_eq!((&layer["UpdateReplacePolicy"], layer.get("DeletionPolicy")), (&plain!("Retain"), None));
}
