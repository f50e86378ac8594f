//! Builds shapes from the tables that the derives write.

use std::any::TypeId;
use std::collections::HashMap;

use super::shape::{EnumShape, Field, Limits, Shape, ShapeId, StructShape};
use super::table::{Layout, Table};
use crate::collecting::Collected;
use crate::json_object::{FromJson, Value, from_own_text};

pub type Describe = fn(&mut Describer) -> ShapeId;

#[derive(Default)]
pub struct Describer {
    shapes: Vec<Shape>,
    derived: HashMap<TypeId, ShapeId>,
}

impl Describer {
    pub fn add(&mut self, shape: Shape) -> ShapeId {
        self.shapes.push(shape);
        ShapeId(self.shapes.len() - 1)
    }

    pub fn add_derived(&mut self, rust_type: TypeId, table: &Table) -> ShapeId {
        if let Some(known) = self.derived.get(&rust_type) {
            return *known;
        }
        // Register the id before describing the fields, since a field may lead back to this type.
        let id = self.add(Shape::Json);
        self.derived.insert(rust_type, id);
        let members: Vec<ShapeId> = table.shapes.iter().map(|describe| describe(self)).collected();
        self.define(id, table, &members);
        id
    }

    pub(super) fn define(&mut self, id: ShapeId, table: &Table, members: &[ShapeId]) {
        let (mut shape, limits, required) = own_facts(table.facts).expect("the derive writes valid facts");
        shape.name = table.rust_name;
        for ((&name, &member), limits) in table.wire_names.iter().zip(members).zip(limits) {
            if !name.is_empty() {
                let required = required.iter().any(|wanted| wanted == name);
                shape.fields.push(Field { name, shape: member, required, limits });
            }
        }
        self.shapes[id.0] = match table.layout {
            Layout::Struct => Shape::Struct(shape),
            Layout::OneKey => {
                shape.one_key = true;
                shape.exactly_one_of.push(table.wire_names.iter().map(|&name| name.to_owned()).collected());
                Shape::Struct(shape)
            }
            Layout::Either => Shape::Either(shape),
            Layout::Values => Shape::Enum(EnumShape {
                name: shape.name,
                values: table.wire_names,
                ignore_case: shape.ignore_case,
            }),
        };
    }

    pub(super) fn into_shapes(self) -> Vec<Shape> {
        self.shapes
    }
}

/// The three parts of [`Table::facts`].
fn own_facts(text: &str) -> Option<(StructShape, Vec<Limits>, Vec<String>)> {
    let mut parts = from_own_text::<Vec<Value>>(text).into_iter();
    let shape = StructShape::from_json(parts.next()?).ok()?;
    let limits = Vec::from_json(parts.next()?).ok()?;
    let required = Vec::from_json(parts.next()?).ok()?;
    Some((shape, limits, required))
}
