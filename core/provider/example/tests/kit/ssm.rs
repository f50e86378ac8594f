//! As much of Parameter Store as the provider uses.

use std::collections::BTreeMap;

use formwork_provider::{Value, json};

pub struct Ssm(BTreeMap<String, Value>);

impl Default for Ssm {
    /// Somebody else's parameter fills the first page of a list.
    fn default() -> Self {
        Self([("/other".to_owned(), json!({ "Name": "/other" }))].into())
    }
}

impl Ssm {
    pub fn answer(&mut self, operation: &str, input: &Value) -> Result<Value, &'static str> {
        let name = input["Name"].as_str().or(input["ResourceId"].as_str()).unwrap_or_default();
        let found = self.0.get(name).cloned().ok_or("ParameterNotFound");
        match operation {
            "PutParameter" if found.is_ok() && input["Overwrite"] != true => Err("ParameterAlreadyExists"),
            "PutParameter" => {
                let arn = format!("arn:aws:ssm:us-east-1:000000000000:parameter{name}");
                let mut parameter = found.unwrap_or(json!({ "ARN": arn, "Version": 0 }));
                parameter["Version"] = (parameter["Version"].as_i64().unwrap() + 1).into();
                input.as_object().unwrap().iter().for_each(|(key, value)| parameter[key] = value.clone());
                self.0.insert(name.to_owned(), parameter);
                Ok(json!({}))
            }
            "GetParameter" => Ok(json!({ "Parameter": found? })),
            "ListTagsForResource" => Ok(json!({ "TagList": found?["Tags"] })),
            "DeleteParameter" => self.0.remove(name).map(|_| json!({})).ok_or("ParameterNotFound"),
            "DescribeParameters" => Ok(self.page(&input["ParameterFilters"][0], input["NextToken"].as_str())),
            _ => Err("UnknownOperationException"),
        }
    }

    /// One parameter a page.
    fn page(&self, filter: &Value, token: Option<&str>) -> Value {
        let is_wanted = |name: &&String| filter["Key"] != "Name" || filter["Values"][0] == **name;
        let mut names = self.0.keys().filter(is_wanted).filter(|name| Some(name.as_str()) >= token);
        let first = Vec::from_iter(names.next().map(|name| &self.0[name]));
        json!({ "Parameters": first, "NextToken": names.next() })
    }
}
