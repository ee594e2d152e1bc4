//! The models that a sidewalk is paved with: the built-in kits, or a caller's own.

use std::{borrow::Cow, fmt, sync::LazyLock};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};
use tsify::Tsify;

use super::{SidewalkInput, SidewalkPieceKind};
use crate::{
    Error, Result,
    model::{self, Model, ModelPicker, ModelRole},
};

/// Metres: the size of a built-in piece before it is scaled.
const SIZE: [f64; 3] = [2.0, 0.15, 2.5];
/// After its kit's name, what each variation of a built-in slab is called, and its chance beside the slab's 10.
const VARIATIONS: [(&str, f64); 3] = [("Worn", 5.0), ("Drain", 1.0), ("Cover", 0.5)];

static BUILT_IN: LazyLock<[Vec<Model>; 3]> = LazyLock::new(|| ["flagstone", "brick", "cobble"].map(built_in));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum KitName {
    #[default]
    Flagstone,
    Brick,
    Cobble,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum KitChoice {
    Named(KitName),
    Models(Vec<Model>),
}

impl Default for KitChoice {
    fn default() -> Self {
        Self::Named(KitName::default())
    }
}

impl KitChoice {
    pub(crate) fn models(&self) -> &[Model] {
        match self {
            Self::Named(name) => &BUILT_IN[*name as usize],
            Self::Models(models) => models,
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        model::check(self.models(), &[ModelRole::Rect, ModelRole::Pizza, ModelRole::Cut], "kit")?;
        if self.with_role(ModelRole::Rect).is_empty() {
            return Err(Error::invalid("kit", "has no slab; give it a model whose role is \"rect\""));
        }
        Ok(())
    }

    fn with_role(&self, role: ModelRole) -> Vec<&Model> {
        model::with_role(self.models(), role, ModelRole::Rect)
    }
}

fn built_in(kit: &str) -> Vec<Model> {
    let model = |suffix: &str, chance, role| Model::new(&format!("{kit}{suffix}"), SIZE, chance, Some(role));
    let variation =
        |(suffix, chance)| Model { variation_of: Some(kit.into()), ..model(suffix, chance, ModelRole::Rect) };
    let bases = [("", 10.0, ModelRole::Rect), ("Wedge", 1.0, ModelRole::Pizza), ("Cut", 1.0, ModelRole::Cut)];
    bases
        .into_iter()
        .map(|(suffix, chance, role)| model(suffix, chance, role))
        .chain(VARIATIONS.map(variation))
        .collect()
}

/// A picker for each kind of piece, so that one more wedge changes no slab.
pub(super) struct KitPicker<'a>([ModelPicker<'a>; 3]);

impl<'a> KitPicker<'a> {
    pub fn new(input: &'a SidewalkInput) -> Self {
        Self([ModelRole::Rect, ModelRole::Pizza, ModelRole::Cut].map(|role| {
            let mut models = input.kit.with_role(role);
            // What a kit lacks is cut from its first slab.
            if models.is_empty() {
                models = input.kit.with_role(ModelRole::Rect);
                let first = models.iter().find(|model| model.variation_of.is_none() && model.chance > 0.0);
                models = first.map_or(models.clone(), |&first| vec![first]);
            }
            ModelPicker::new(&models, input.distribution, input.seed.key().with("pieces").nth(role as u64).stream())
        }))
    }

    pub fn pick(&mut self, kind: SidewalkPieceKind) -> &'a Model {
        self.0[kind as usize].pick()
    }
}

impl<'de> Deserialize<'de> for KitChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = KitChoice;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("the name of a kit, or a list of models")
            }
            fn visit_str<E: de::Error>(self, name: &str) -> std::result::Result<KitChoice, E> {
                KitName::deserialize(de::value::StrDeserializer::new(name)).map(KitChoice::Named)
            }
            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> std::result::Result<KitChoice, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(KitChoice::Models)
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

impl JsonSchema for KitChoice {
    fn schema_name() -> Cow<'static, str> {
        "KitChoice".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let models = json_schema!({ "type": "array", "items": generator.subschema_for::<Model>(), "maxItems": 200 });
        json_schema!({ "anyOf": [KitName::json_schema(generator), models] })
    }
}
