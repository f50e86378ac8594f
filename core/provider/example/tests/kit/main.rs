//! The example under the test kit, as a user would write it, and the kit against faults planted in the example.

mod faults;
mod ssm;

use formwork_provider::Provider;
use formwork_provider::testing::Kit;
use secure_parameter::{SecureParameterModel as Model, SecureParameters};

fn kit<P: Provider<Model = Model>>(provider: P) -> Kit<P> {
    let mut ssm = ssm::Ssm::default();
    Kit::new(provider, Model::new("/shop/key", "first-secret"))
        .update(Model { description: Some("Rotated".into()), ..Model::new("/shop/key", "second-secret") })
        .replacement(Model::new("/shop/key-2", "third-secret"))
        .aws(move |operation, input| ssm.answer(operation, input))
}

#[test]
fn the_provider_keeps_the_contract() {
    kit(SecureParameters).assert();
}
