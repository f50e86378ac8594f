//! What a resource type declares about itself: the shape of its properties, their limits, its lifecycle.

mod describe;
mod lifecycle;
pub mod readable;
mod shape;
pub mod stored;
pub mod table;

use crate::collecting::Collected;

pub use describe::{Describe, Describer};
pub use lifecycle::Lifecycle;
pub use shape::{EnumShape, Field, Limits, Shape, ShapeId, StructShape};
use table::{Described, ResourceTable};

/// All that is known of a resource type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Facts {
    /// CloudFormation's name for the type.
    pub type_name: &'static str,
    /// The shape of `Properties`.
    pub properties: ShapeId,
    /// The attributes that `Fn::GetAtt` can read.
    pub attributes: Vec<(&'static str, ShapeId)>,
    /// How resources of the type are created, changed and deleted.
    pub lifecycle: Lifecycle,
    /// The shape of `UpdatePolicy`, if the type takes one.
    pub update_policy: Option<ShapeId>,
    /// The shape of `CreationPolicy`, if the type takes one.
    pub creation_policy: Option<ShapeId>,
    shapes: Vec<Shape>,
}

impl Facts {
    /// The facts that the derive recorded for the resource type `R`.
    pub fn of<R: Described>() -> Self {
        Self::build(&R::RESOURCE_TABLE)
    }

    fn build(table: &ResourceTable) -> Self {
        let mut describer = Describer::default();
        let properties = (table.properties)(&mut describer);
        let attributes =
            table.attributes.iter().map(|(name, shape)| (*name, shape(&mut describer))).collected();
        let lifecycle = crate::json_object::from_own_text(table.lifecycle);
        let [update_policy, creation_policy] =
            [table.update_policy, table.creation_policy].map(|policy| Some(policy?(&mut describer)));
        Self {
            type_name: table.type_name,
            properties,
            attributes,
            lifecycle,
            update_policy,
            creation_policy,
            shapes: describer.into_shapes(),
        }
    }

    /// Shapes refer to each other by id, since some contain themselves.
    pub fn shape(&self, id: ShapeId) -> &Shape {
        &self.shapes[id.0]
    }

    /// The shape of the value at a key or an index of a value of shape `id`.
    #[doc(hidden)]
    pub fn within(&self, id: ShapeId, key: &str) -> Option<ShapeId> {
        match self.shape(id) {
            Shape::List(item) | Shape::Map(item) => Some(*item),
            Shape::Struct(shape) => shape.field(key).map(|field| field.shape),
            _ => None,
        }
    }
}
