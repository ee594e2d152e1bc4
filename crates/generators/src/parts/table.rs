//! Turns the entries of a library, and the built-in ones, into parts that are ready to place.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use super::{
    Body, Child, Fit, Generator, LibraryPart, Materials, Part, PartMember, Surface, baking::bake, paint::surface_named,
    placing::into_part,
};
use crate::{
    Color, Error, Result,
    furniture::Model,
    geometry::{Point3, TOUCH},
    kit::{self, Form, Material, Mesh, Piece, PieceRef},
};

const FILES: &[&str] = &[
    include_str!("assemblies/balconies.json"),
    include_str!("assemblies/doors.json"),
    include_str!("assemblies/fronts.json"),
    include_str!("assemblies/glazing.json"),
    include_str!("assemblies/outdoors.json"),
    include_str!("assemblies/rooftop.json"),
    include_str!("assemblies/signs.json"),
    include_str!("assemblies/street.json"),
    include_str!("assemblies/suburb.json"),
    include_str!("assemblies/village.json"),
    include_str!("assemblies/walls.json"),
    include_str!("assemblies/windows.json"),
];
pub(super) const LETTERING: &str = "lettering";
const GENERATORS: [(&str, Generator); 4] = [
    ("framing", Generator::Framing),
    ("steeple", Generator::Steeple),
    ("clockTurret", Generator::ClockTurret),
    (LETTERING, Generator::Lettering),
];
/// Assemblies within assemblies. It also ends one that holds itself.
const DEEPEST: usize = 6;
/// Metres that a flat mesh is taken to measure.
const THINNEST: f64 = 0.001;
const STAND_IN: Color = Color::hex(0xcfc6b6);

static ASSEMBLIES: LazyLock<BTreeMap<String, LibraryPart>> = LazyLock::new(|| {
    let read = |text| serde_json::from_str::<BTreeMap<_, _>>(text).expect("a built-in assembly is well formed");
    FILES.iter().copied().flat_map(read).collect()
});

/// The built-in assemblies, by name.
pub fn assemblies() -> &'static BTreeMap<String, LibraryPart> {
    &ASSEMBLIES
}

/// Every part that a rule can name.
pub(crate) struct Parts {
    by_name: BTreeMap<String, Arc<Part>>,
    /// Whether any takes the place of a built-in one.
    pub has_replacements: bool,
}

struct Compiler<'a> {
    pieces: BTreeMap<&'static str, &'static Piece>,
    own: &'a BTreeMap<String, LibraryPart>,
    /// The name of the caller's part, by that of the built-in one.
    replaced: BTreeMap<&'a str, &'a str>,
    materials: &'a Materials,
    done: BTreeMap<String, Arc<Part>>,
    stand_ins: BTreeMap<&'a str, PieceRef>,
}

impl Parts {
    /// An error's path starts at the name of a part.
    pub fn new(own: &BTreeMap<String, LibraryPart>, materials: &Materials) -> Result<Self> {
        let pieces: BTreeMap<&str, &Piece> =
            kit::all().chain(Model::all().map(Model::piece)).map(|piece| (&*piece.name, piece)).collect();
        let built_in: Vec<&str> = pieces.keys().copied().chain(ASSEMBLIES.keys().map(String::as_str)).collect();
        let mut replaced = BTreeMap::new();
        for (name, entry) in own {
            check(name, entry).map_err(|error| error.within(name))?;
            for other in entry.replaces.iter().chain(built_in.contains(&name.as_str()).then_some(name)) {
                let refuse = |reason: String| Err(Error::invalid("replaces", reason).within(name));
                if !built_in.contains(&other.as_str()) {
                    return refuse(format!("there is no built-in part {other:?}; `library().parts` lists them"));
                }
                if let Some(earlier) = replaced.insert(other.as_str(), name.as_str()).filter(|earlier| earlier != name)
                {
                    return refuse(format!("{other:?} is already replaced by {earlier:?}"));
                }
            }
        }
        let has_replacements = !replaced.is_empty();
        let generators =
            GENERATORS.map(|(name, it)| (name.to_owned(), Arc::new(Part::of_body(name, Body::Generator(it)))));
        let mut compiler =
            Compiler { pieces, own, replaced, materials, done: generators.into(), stand_ins: BTreeMap::new() };
        for name in own.keys().map(String::as_str).chain(built_in) {
            compiler.part(name, 0)?;
        }
        Ok(Self { by_name: compiler.done, has_replacements })
    }

    pub fn get(&self, name: &str) -> Option<&Part> {
        self.by_name.get(name).map(|part| &**part)
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &Part)> {
        self.by_name.iter().map(|(name, part)| (name.as_str(), &**part))
    }
}

pub(crate) fn unknown(name: &str) -> Error {
    Error::invalid(
        "",
        format!("there is no part {name:?}; name one of `library.parts`, or one that `library().parts` lists"),
    )
}

fn check(name: &str, entry: &LibraryPart) -> Result<()> {
    let refuse = |field: &str, reason: &str| Err(Error::invalid(field, reason));
    let has_module = entry.size.is_some_and(|[width, height, _]| width.min(height) > TOUCH);
    match &entry.members {
        _ if GENERATORS.iter().any(|generator| generator.0 == name) => {
            refuse("", "is the name of a generator; choose another")
        }
        None if entry.size.is_none() => refuse("size", "is required for a mesh; an assembly has `members` instead"),
        None if entry.every.is_some() => refuse("every", "is for assemblies; give a mesh the `fit` \"repeated\""),
        Some(_) if entry.file.is_some() => {
            refuse("file", "cannot go with `members`; make the mesh a part, and name it there")
        }
        Some(_) if entry.fit.is_some_and(|fit| fit != Fit::Stretched) && !has_module => {
            refuse("size", "needs a width and a height, since the assembly is fixed or repeated")
        }
        _ => Ok(()),
    }
}

impl<'a> Compiler<'a> {
    fn part(&mut self, name: &str, depth: usize) -> Result<Arc<Part>> {
        if let Some(known) = self.done.get(name) {
            return Ok(known.clone());
        }
        if depth > DEEPEST {
            return Err(Error::invalid("", format!("holds itself, or assemblies over {DEEPEST} deep")).within(name));
        }
        let part = match (self.replaced.get(name).copied(), self.own.get_key_value(name)) {
            (Some(own), _) => {
                let part = self.own_part(own, depth)?;
                self.in_place_of(name, part, &self.own[own])
            }
            (None, Some((own, _))) => self.own_part(own, depth)?,
            (None, None) => match ASSEMBLIES.get(name) {
                Some(entry) => self.assembly(name, entry, depth)?,
                None => Part::of_piece(self.pieces[name].into()),
            },
        };
        Ok(self.done.entry(name.to_owned()).or_insert(Arc::new(part)).clone())
    }

    fn own_part(&mut self, name: &'a str, depth: usize) -> Result<Part> {
        let entry = &self.own[name];
        if entry.members.is_some() {
            return self.assembly(name, entry, depth);
        }
        let size = Point3::from(entry.size.unwrap_or_default()).max(Point3::splat(THINNEST));
        let low = Point3::from(entry.anchor) - Point3::new(size.x / 2.0, 0.0, size.z);
        let piece = self.stand_ins.entry(name).or_insert_with(|| stand_in(name, [low, low + size], entry.anchor));
        let part =
            Part { cover: [low, low + size], fit: Fit::Fixed, is_tinted: entry.tint, ..Part::of_piece(piece.clone()) };
        Ok(Part { is_own: true, ..described(part, entry) })
    }

    fn assembly(&mut self, name: &str, entry: &LibraryPart, depth: usize) -> Result<Part> {
        let mut members = Vec::new();
        for (number, member) in entry.members.iter().flatten().enumerate() {
            let within = |field: &str, error: Error| error.within(&format!("{name}.members[{number}].{field}"));
            if !self.knows(&member.part) {
                return Err(within("part", unknown(&member.part)));
            }
            let surface = self.surface_of(member).map_err(|error| within("surface", error))?;
            members.push(Child { part: self.part(&member.part, depth + 1)?, entry: member.clone(), surface, number });
        }
        let baked = entry.size.map_or_else(|| members.clone(), |size| bake(name, size.into(), &members));
        let part = Part { cover: cover_of(entry), ..Part::of_body(name, Body::Assembly { members, baked }) };
        Ok(Part { is_own: self.own.contains_key(name), ..described(part, entry) })
    }

    fn knows(&self, name: &str) -> bool {
        self.own.contains_key(name)
            || self.pieces.contains_key(name)
            || ASSEMBLIES.contains_key(name)
            || name == LETTERING
    }

    fn surface_of(&self, member: &PartMember) -> Result<Option<Surface>> {
        let named = |name: &str| match surface_named(name) {
            Some(role) => Ok(Surface::Role(role)),
            None => self.materials.named(name).map(Surface::Material),
        };
        member.surface.as_deref().map(named).transpose()
    }

    /// A mesh without a `fit` keeps the pivot of the original and is scaled as that was. So one that was exported,
    /// changed and brought back lies just where it should.
    fn in_place_of(&self, original: &str, part: Part, entry: &LibraryPart) -> Part {
        let Body::Piece(_) = part.body else { return part };
        match (entry.fit, ASSEMBLIES.get(original), self.pieces.get(original)) {
            (None, Some(assembly), _) => Part {
                cover: cover_of(assembly),
                fit: Fit::Stretched,
                every: assembly.every,
                is_recessed: assembly.recessed,
                lines: assembly.lines,
                ..part
            },
            (None, None, Some(&piece)) => {
                Part { cover: Part::of_piece(piece.into()).cover, fit: Fit::Stretched, ..part }
            }
            // Such a piece is scaled from its own size, so the caller's box is laid over that of its mesh.
            (Some(Fit::Stretched), None, Some(&piece)) if piece.form == Form::Mounted => {
                let [a, b] = piece.bounds().map(|corner| into_part(piece.form).transform_point3(corner));
                let scale = part.size() / (b - a).abs().max(Point3::splat(THINNEST));
                let cover =
                    Part::of_piece(piece.into()).cover.map(|corner| part.cover[0] + (corner - a.min(b)) * scale);
                Part { cover, ..part }
            }
            _ => part,
        }
    }
}

/// With all that an entry says of a mesh and of an assembly alike.
fn described(part: Part, entry: &LibraryPart) -> Part {
    let [low, high] = part.cover;
    let round_hole =
        |[width, height]: [f64; 2]| [Point3::new(-width / 2.0, 0.0, low.z), Point3::new(width / 2.0, height, high.z)];
    Part {
        cover: entry.opening.map_or(part.cover, round_hole),
        reach: part.size().x,
        fit: entry.fit.unwrap_or(part.fit),
        every: entry.every,
        sill: entry.sill,
        is_recessed: entry.recessed,
        lines: entry.lines,
        ..part
    }
}

/// The box of an assembly, with its pivot in the middle of its foot.
fn cover_of(assembly: &LibraryPart) -> [Point3; 2] {
    let size = Point3::from(assembly.size.unwrap_or_default());
    let low = Point3::new(-size.x / 2.0, 0.0, -size.z / 2.0);
    [low, low + size]
}

fn stand_in(name: &str, [low, high]: [Point3; 2], anchor: [f64; 3]) -> PieceRef {
    let form = Form::StandIn { size: (high - low).to_array(), anchor };
    let [from, to] = [low, high].map(|corner| into_part(form).inverse().transform_point3(corner));
    let mut mesh = Mesh::default();
    mesh.cuboid(from, to, STAND_IN);
    PieceRef::Made(Arc::new(Piece::of_mesh(name.to_owned(), Material::Plain, form, mesh)))
}
