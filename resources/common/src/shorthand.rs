//! Short ways to write what nearly every use of a type spells out in the same way.

#[cfg(feature = "ec2")]
impl crate::ec2::security_group::Ingress {
    /// A rule for one TCP port. It still needs its source.
    pub fn tcp(port: impl formwork::IntoValue<i64>) -> crate::ec2::security_group::IngressBuilder {
        let port = port.into_token();
        Self::new().ip_protocol("tcp").from_port(&port).to_port(port)
    }
}

#[cfg(feature = "elasticloadbalancingv2")]
mod elb {
    use formwork::IntoValue;

    use crate::accepts::TargetGroupArn;
    use crate::elasticloadbalancingv2::listener::{Action, ActionBuilder, ActionType};

    impl Action {
        /// Sends every request to one target group.
        pub fn forward_to(targets: impl IntoValue<TargetGroupArn>) -> ActionBuilder {
            Self::new().r#type(ActionType::Forward).target_group_arn(targets)
        }
    }
}

#[cfg(feature = "s3")]
impl crate::s3::bucket::BucketAttributes {
    /// The ARN of the objects whose keys match a pattern, such as `uploads/*`, for a policy.
    pub fn objects(&self, pattern: impl formwork::IntoValue<String>) -> formwork::Token<String> {
        formwork::text!("{}/{}", self.arn(), pattern.into_token())
    }
}

/// Lets `(name, value)`, and so `map!`, stand for a struct of just those two.
macro_rules! named_values {
    ($($feature:literal $property:ty => $value:ident;)*) => {$(
        #[cfg(feature = $feature)]
        impl<N: formwork::IntoValue<String>, V: formwork::IntoValue<String>> formwork::IntoValue<$property> for (N, V) {
            fn into_token(self) -> formwork::Token<$property> {
                formwork::Token::new(<$property>::new().name(self.0).$value(self.1))
            }
        }
    )*};
}

named_values! {
    "cloudwatch" crate::cloudwatch::alarm::Dimension => value;
    "ecs" crate::ecs::task_definition::KeyValuePair => value;
    "ecs" crate::ecs::task_definition::Secret => value_from;
}
