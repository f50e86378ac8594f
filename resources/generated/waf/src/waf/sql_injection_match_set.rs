// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAF::SqlInjectionMatchSet` and its property types.

use formwork::{Prop, Property, Resource};

pub use super::byte_match_set::FieldToMatch;
pub use super::byte_match_set::FieldToMatchBuilder;

/// `AWS::WAF::SqlInjectionMatchSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-sqlinjectionmatchset.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAF::SqlInjectionMatchSet")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("Name"))]
#[non_exhaustive]
pub struct SqlInjectionMatchSet {
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-sqlinjectionmatchset.html#cfn-waf-sqlinjectionmatchset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SqlInjectionMatchTuples`: a list without repeats; each `SqlInjectionMatchTuple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-sqlinjectionmatchset.html#cfn-waf-sqlinjectionmatchset-sqlinjectionmatchtuples)
    #[formwork(name = "SqlInjectionMatchTuples", unique_items)]
    pub sql_injection_match_tuples: Prop<Vec<SqlInjectionMatchTuple>>,
}

/// An object within `AWS::WAF::SqlInjectionMatchSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqlInjectionMatchTuple {
    /// `FieldToMatch`, required: `FieldToMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-sqlinjectionmatchset-sqlinjectionmatchtuple.html#cfn-waf-sqlinjectionmatchset-sqlinjectionmatchtuple-fieldtomatch)
    #[formwork(name = "FieldToMatch", required)]
    pub field_to_match: Prop<FieldToMatch>,
    /// `TextTransformation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-sqlinjectionmatchset-sqlinjectionmatchtuple.html#cfn-waf-sqlinjectionmatchset-sqlinjectionmatchtuple-texttransformation)
    #[formwork(name = "TextTransformation", required)]
    pub text_transformation: Prop<String>,
}
