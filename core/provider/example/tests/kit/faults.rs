//! Each fault is one slip in one of the example's handlers. The kit is not told which.

use std::time::Duration;

use formwork_provider::testing::Rule;
use formwork_provider::{Code, Context, Error, Page, Progress, Provider, Result, Service, json};
use secure_parameter::{SecureParameterId as Id, SecureParameterModel as Model, SecureParameters};

use self::Fault::*;
use crate::kit;

const SSM: Service = Service::json_1_1("ssm", "AmazonSSM");

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Correct,
    NeverGivesAnAttribute,
    UpdateGivesAStaleAttribute,
    ClaimsWhatAlreadyExisted,
    OverwritesWhatAlreadyExisted,
    DeletesByPrefix,
    DeletesTheNameInThePropertiesToo,
    IgnoresTheIdempotencyToken,
    ForgetsAHalfMadeResource,
    CreateNeverEnds,
    CreatePanics,
    UpdateDoesNothing,
    UpdateCreates,
    UpdateKeepsARemovedProperty,
    DeleteDoesNothing,
    DeleteHidesNotFound,
    ListStopsAtTheFirstPage,
    PutsTheSecretInAnAttribute,
}

impl Fault {
    /// What a correct create or update would return, with this fault's slip in it.
    async fn result(self, desired: Model, context: &Context) -> Result<Progress<Model>> {
        let model = self.read(Id::new(&desired.name), context).await?;
        Progress::done(match self {
            PutsTheSecretInAnAttribute => Model { arn: Some(format!("arn:{}", desired.value)), ..model },
            _ => model,
        })
    }
}

impl Provider for Fault {
    type Model = Model;

    async fn create(&self, desired: Model, context: &Context) -> Result<Progress<Model>> {
        let id = Id::new(&desired.name);
        match self {
            IgnoresTheIdempotencyToken if self.read(id.clone(), context).await.is_ok() => {
                return Err(Error::new(Code::AlreadyExists, "the parameter exists"));
            }
            CreateNeverEnds => return Progress::pending(desired, (), Duration::from_secs(600)),
            CreatePanics => panic!("index out of bounds"),
            _ => {}
        }
        match (self, SecureParameters.create(desired.clone(), context).await) {
            (ClaimsWhatAlreadyExisted, Err(error)) => Err(error.after_creating(&id)),
            (OverwritesWhatAlreadyExisted, Err(_)) => SecureParameters.update(id, desired, context).await,
            (ForgetsAHalfMadeResource, Err(error)) => Err(Error::new(error.code(), error.to_string())),
            (NeverGivesAnAttribute | PutsTheSecretInAnAttribute, Ok(_)) => {
                self.result(desired, context).await
            }
            (_, outcome) => outcome,
        }
    }

    async fn read(&self, id: Id, context: &Context) -> Result<Model> {
        let model = SecureParameters.read(id, context).await?;
        Ok(if *self == NeverGivesAnAttribute { Model { arn: None, ..model } } else { model })
    }

    async fn update(&self, id: Id, mut desired: Model, context: &Context) -> Result<Progress<Model>> {
        match (self, self.read(id.clone(), context).await) {
            (UpdateDoesNothing, Ok(before)) => {
                return Progress::done(Model { description: desired.description, ..before });
            }
            (UpdateGivesAStaleAttribute, Ok(before)) => {
                let _ = SecureParameters.update(id, desired.clone(), context).await?;
                return Progress::done(Model { description: desired.description, ..before });
            }
            (UpdateCreates, Err(_)) => return SecureParameters.create(desired, context).await,
            (UpdateKeepsARemovedProperty, Ok(before)) => {
                desired.description = desired.description.or(before.description)
            }
            _ => {}
        }
        SecureParameters.update(id, desired, context).await
    }

    async fn delete(&self, id: Id, context: &Context) -> Result<Progress<()>> {
        let also = match self {
            DeleteDoesNothing => return Progress::done(()),
            DeleteHidesNotFound => return SecureParameters.delete(id, context).await.or(Progress::done(())),
            DeletesByPrefix => Some(format!("{}-2", id.name)),
            DeletesTheNameInThePropertiesToo => context.previous::<Model>().map(|model| model.name),
            _ => None,
        };
        if let Some(name) = also.filter(|name| *name != id.name) {
            let _ = SSM.call("DeleteParameter", json!({ "Name": name }), context).await;
        }
        SecureParameters.delete(id, context).await
    }

    async fn list(&self, token: Option<String>, context: &Context) -> Result<Page<Id>> {
        let page = SecureParameters.list(token, context).await?;
        Ok(if *self == ListStopsAtTheFirstPage { page.next(None::<String>) } else { page })
    }
}

#[test]
fn the_kit_names_the_rule_that_each_fault_breaks() {
    for (fault, rule) in [
        (Correct, None),
        (NeverGivesAnAttribute, Some(Rule::GivesAttributes)),
        (UpdateGivesAStaleAttribute, Some(Rule::GivesAttributes)),
        (ClaimsWhatAlreadyExisted, Some(Rule::LeavesOthers)),
        (OverwritesWhatAlreadyExisted, Some(Rule::LeavesOthers)),
        (DeletesByPrefix, Some(Rule::LeavesOthers)),
        (DeletesTheNameInThePropertiesToo, Some(Rule::LeavesOthers)),
        (IgnoresTheIdempotencyToken, Some(Rule::Idempotent)),
        (ForgetsAHalfMadeResource, Some(Rule::CleansUp)),
        (CreateNeverEnds, Some(Rule::Succeeds)),
        (CreatePanics, Some(Rule::Succeeds)),
        (UpdateDoesNothing, Some(Rule::AppliesProperties)),
        (UpdateCreates, Some(Rule::NotFound)),
        (UpdateKeepsARemovedProperty, Some(Rule::RollsBack)),
        (DeleteDoesNothing, Some(Rule::Deletes)),
        (DeleteHidesNotFound, Some(Rule::NotFound)),
        (ListStopsAtTheFirstPage, Some(Rule::Lists)),
        (PutsTheSecretInAnAttribute, Some(Rule::KeepsSecrets)),
    ] {
        let violation = kit(fault).run().err();
        assert_eq!(violation.as_ref().map(|violation| violation.rule), rule, "{fault:?}: {violation:?}");
    }
}

#[test]
fn a_violation_says_what_happened() {
    assert_eq!(
        kit(ClaimsWhatAlreadyExisted).run().unwrap_err().to_string(),
        "the rule `LeavesOthers` is broken: a request must not change or delete a resource that it did not create
  scenario: a second stack creates the same resource, and is rolled back
  found: afterwards, reading {\"Name\":\"/shop/key\"} failed with NotFound: no such parameter"
    );
}

#[test]
fn samples_that_prove_nothing_are_refused() {
    let renaming = kit(SecureParameters).update(Model::new("/shop/other", "a-secret"));
    assert_eq!(renaming.run().unwrap_err().rule, Rule::Samples);
    let in_place = kit(SecureParameters).replacement(Model::new("/shop/key", "a-secret"));
    assert_eq!(in_place.run().unwrap_err().rule, Rule::Samples);
}
