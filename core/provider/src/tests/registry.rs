use serde_json::json;

use super::cloud;

#[test]
fn text_is_answered_typed_with_no_nulls_and_no_secrets() {
    let (cloud, _) = cloud();
    let created = cloud.create(&json!({ "Zone": "a", "Size": "3", "Password": "hunter2", "Unknown": 1 }));
    let id = &created.model()["Id"];
    let model = json!({ "Id": id, "Zone": "a", "Size": 3, "Stats": { "Used": 0 }, "Notes": ["new"] });
    assert_eq!(created.0, json!({ "status": "SUCCESS", "resourceModel": model }));
    assert_eq!(cloud.read(&model).0, created.0);
    assert_eq!(cloud.list(), Ok(Some(vec![json!({ "Id": id })])));
    assert_eq!(cloud.delete(&model).0, json!({ "status": "SUCCESS" }));
    let absent = json!({ "status": "FAILED", "errorCode": "NotFound", "message": "no such volume" });
    assert_eq!(cloud.delete(&model).0, absent);
}

#[test]
fn pending_work_has_its_identifier_and_keeps_its_secrets_for_the_next_call() {
    let (cloud, _) = cloud();
    let event = cloud.registry_event("CREATE", &json!({ "Zone": "a", "Waits": 1, "Password": "hunter2" }));
    let answer = cloud.invoke(&event).unwrap();
    assert_eq!((&answer["status"], &answer["callbackDelaySeconds"]), (&json!("IN_PROGRESS"), &json!(300)));
    assert!(answer["resourceModel"]["Id"].is_string());
    assert_eq!(answer["resourceModel"]["Password"], "hunter2");
    assert_eq!(cloud.host.record().logs, ["CREATE IN_PROGRESS"]);
}

#[test]
fn a_failure_names_what_was_made_and_no_secret() {
    let (cloud, _) = cloud();
    assert!(cloud.create(&json!({ "Zone": "a", "Behaviour": "halfway" })).model()["Id"].is_string());
    let panicked = cloud.create(&json!({ "Zone": "a", "Behaviour": "panic", "Password": "hunter2" }));
    assert_eq!(panicked.told(), "failed with InternalFailure: create panicked: cannot use Some(\"***\")");
    assert!(panicked.model().is_null());
}

#[test]
fn a_snapshot_is_taken_only_when_asked_for_and_ends_before_the_delete() {
    let (cloud, disks) = cloud();
    let delete = |properties, snapshot_requested| {
        let mut event = cloud.delete_event(cloud.create(&properties).model());
        event["snapshotRequested"] = json!(snapshot_requested);
        disks.calls();
        (cloud.operate(&event).is_success(), disks.calls())
    };
    let slow = json!({ "Zone": "a", "Waits": 1 });
    assert_eq!(delete(slow.clone(), false), (true, vec!["delete", "delete"]));
    assert_eq!(delete(slow, true), (true, vec!["snapshot", "snapshot", "delete", "delete"]));
    assert_eq!(delete(json!({ "Zone": "a", "Size": 0 }), true), (false, vec!["snapshot"]));
    assert_eq!(disks.count(), 1);
}
