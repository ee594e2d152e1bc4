//! The bays that walls and roofs are filled with: of one size, and differing in design.

use std::sync::LazyLock;

use crate::{
    Error, Result,
    geometry::{Segment, TOUCH},
    model::{self, Model, ModelRole},
    random::Random,
};

const FILLER: &str = "filler";
/// The least and the most that a template is scaled.
const LEAST_SCALE: f64 = 0.65;
const MOST_SCALE: f64 = 1.4;
/// The share by which the widths of wall templates may differ.
const SAME_WIDTH: f64 = 0.05;

const WALLS: [(&str, f64); 6] =
    [("window", 4.0), ("shutters", 4.0), ("twinWindows", 2.0), ("door", 2.0), ("arch", 2.0), ("ornament", 1.2)];
const ROOFS: [(&str, f64); 5] = [("tiles", 4.0), ("weathered", 4.0), ("dormer", 2.0), ("chimney", 0.7), ("vent", 0.7)];

static BUILT_IN: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let walls = WALLS.map(|(name, chance)| Model::new(name, [3.0, 6.0, 0.3], chance, Some(ModelRole::Wall)));
    let roofs = ROOFS.map(|(name, chance)| Model::new(name, [3.0, 3.5, 4.5], chance, Some(ModelRole::Roof)));
    walls.into_iter().chain(roofs).collect()
});
static PLAIN: LazyLock<Model> = LazyLock::new(|| Model::new(FILLER, [1.0, 1.0, 0.3], 1.0, None));

pub struct Templates<'a> {
    walls: Vec<&'a Model>,
    pub roofs: Vec<&'a Model>,
    pub filler: &'a Model,
    /// Whether the roofs that they make are flat.
    pub is_flat: bool,
    narrowest: f64,
    widest: f64,
}

impl<'a> Templates<'a> {
    /// The caller's own templates, and the built-in ones for a role that those lack.
    pub fn new(own: &'a [Model]) -> Result<Self> {
        model::check(own, &[ModelRole::Wall, ModelRole::Roof], "templates")?;
        let with_role = |role| {
            let mut models = model::with_role(own, role, ModelRole::Wall);
            models.retain(|model| model.name != FILLER && model.chance > 0.0);
            if models.is_empty() { model::with_role(&BUILT_IN, role, role) } else { models }
        };
        let walls = with_role(ModelRole::Wall);
        let widths = || walls.iter().map(|model| model.width());
        let (narrowest, widest) = (widths().fold(f64::INFINITY, f64::min), widths().fold(0.0, f64::max));
        if widest > narrowest * (1.0 + SAME_WIDTH) || narrowest < 0.5 {
            let reason = format!("walls must be of one width, at least 0.5 m, got {narrowest} to {widest} m");
            return Err(Error::invalid("templates", reason));
        }
        let filler = own.iter().find(|model| model.name == FILLER).unwrap_or(&PLAIN);
        Ok(Self { walls, roofs: with_role(ModelRole::Roof), filler, is_flat: false, narrowest, widest })
    }

    /// The template of each equal bay of a wall, which differ from those `beside` its two ends and from each other.
    pub fn fill(&self, wall: Segment, beside: [Option<&'a Model>; 2], random: &mut Random) -> Vec<&'a Model> {
        let length = wall.length();
        if length < LEAST_SCALE * self.widest + TOUCH {
            return if wall.a == wall.b { Vec::new() } else { vec![self.filler] };
        }
        let fewest = ((length + TOUCH) / (MOST_SCALE * self.narrowest)).ceil();
        let count = (length / self.widest).round().max(fewest) as usize;
        let mut bays: Vec<&Model> = Vec::with_capacity(count);
        for index in 0..count {
            let avoided = [bays.last().copied().or(beside[0]), beside[1].filter(|_| index + 1 == count)];
            bays.push(model::draw(&self.walls, &avoided, random));
        }
        bays
    }

    /// Whether these bays would also do for a wall of a slightly different length.
    pub fn suit(&self, bays: &[&Model], wall: Segment) -> bool {
        let bay = wall.length() / bays.len() as f64;
        let range = LEAST_SCALE * self.widest + TOUCH..MOST_SCALE * self.narrowest - TOUCH;
        if self.is_filler(bays[0]) { bay < range.start } else { range.contains(&bay) }
    }

    pub fn is_built_in(&self, role: ModelRole) -> bool {
        BUILT_IN.iter().any(|own| std::ptr::eq(own, self.of(role)[0]))
    }

    /// The template of that name, or else the filler.
    pub fn named(&self, name: &str, role: ModelRole) -> &'a Model {
        self.of(role).iter().copied().find(|model| model.name == name).unwrap_or(self.filler)
    }

    fn of(&self, role: ModelRole) -> &[&'a Model] {
        if role == ModelRole::Roof { &self.roofs } else { &self.walls }
    }

    pub fn is_filler(&self, model: &Model) -> bool {
        std::ptr::eq(model, self.filler)
    }
}
