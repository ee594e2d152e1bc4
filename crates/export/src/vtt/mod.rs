//! Battle maps for virtual tabletops, as Universal VTT files: a picture of one level, with its walls, doors and lights.
//!
//! A `Subject` is a building or an area on its grid. It has one map for each `View`, and these lie over one another.

mod area;
mod board;
mod file;
mod options;
mod picture;
mod sight;
mod stage;
mod stairs;
mod subject;
mod surroundings;

use frontage_generators::{Error, Result, document::Document, options::Options, world::World};

use super::{Export, land, limit::BuildingLimit, names::Stems, png};
use board::Board;
use file::Reader;
pub use options::{VttLevel, VttOptions};
use picture::{Paints, Set};
use stage::Stage;
use subject::Subject;
use surroundings::{LastEntry, Surroundings};

/// Megapixels in one picture, which a tabletop's graphics card must hold, and in one export: a block of houses.
const LARGEST_PICTURE: f64 = 25.0;
const MOST_IN_ALL: f64 = 200.0;
const MOST_BUILDINGS: usize = 200;
/// The pixels that take as long to draw as a building of an area takes to plan and to model. Planning is a third of that.
const PIXELS_PER_BUILDING: f64 = 100_000.0;

/// `<entry>[-<lot>]-floor-<n>.dd2vtt` for each floor of each selected building, or `area-floor-<n>.dd2vtt` for an area.
/// Those of one building or area lie exactly over one another.
pub fn export_vtt(document: &Document, options: &VttOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let export = if options.is_area() { map_area(document, options) } else { map_buildings(document, options) };
    Ok(export?.finished())
}

fn map_buildings(document: &Document, options: &VttOptions) -> Result<Export> {
    let only = options.only.as_deref();
    let mut limit = BuildingLimit::new(MOST_BUILDINGS, document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limit.admit(entry, layout))?;
    let mut writer = Writer::new(document, options, &world, Stage::ALL);
    let mut stems = Stems::default();
    let mut subjects = Vec::new();
    for place in &world.places {
        for building in place.buildings() {
            let Some(subject) = Subject::of_building(building, options, &mut writer.export.warnings) else { continue };
            writer.admit(&subject)?;
            subjects.push((place, stems.fresh(&building.address()), subject));
        }
    }
    let mut last_entry = LastEntry::default();
    for (place, stem, subject) in subjects.iter().filter(|(.., subject)| !subject.views.is_empty()) {
        let surroundings = Surroundings::of_place(place, &subject.board, &expanded, document, &mut last_entry)?;
        writer.write(stem, subject, &surroundings)?;
    }
    Ok(writer.export)
}

fn map_area(document: &Document, options: &VttOptions) -> Result<Export> {
    let expanded = document.expanded()?;
    let Some(board) = area::board(&expanded, options)? else { return Ok(Export::default()) };
    check_picture(&board)?;
    let world = area::world_on(&board, &expanded, document)?;
    let work = world.buildings().count() as f64 * PIXELS_PER_BUILDING;
    let (preparing, drawing) = Stage::ALL.split(work / (work + board.pixel_count() as f64));
    let (planning, modelling) = preparing.split(1.0 / 3.0);
    let mut writer = Writer::new(document, options, &world, drawing);
    let ground = land::ground_of(&world);
    let parts = area::split(world);
    let subject = Subject::of_area(board, &parts, options, planning, &mut writer.export.warnings)?;
    writer.admit(&subject)?;
    if !subject.views.is_empty() {
        writer.write("area", &subject, &Surroundings::of_area(&parts, ground, &subject, document, modelling)?)?;
    }
    Ok(writer.export)
}

fn check_picture(board: &Board) -> Result<()> {
    let megapixels = board.pixels().element_product() / 1e6;
    if megapixels <= LARGEST_PICTURE {
        return Ok(());
    }
    let finest = (LARGEST_PICTURE * 1e6 / board.squares.element_product()).sqrt().floor();
    let reason = format!(
        "gives a picture of {:.0} megapixels, over {LARGEST_PICTURE}; {} by {} squares allow {finest} at most",
        megapixels.ceil(),
        board.squares.x,
        board.squares.y
    );
    Err(Error::too_large("pixelsPerSquare", reason))
}

/// Makes the files, and counts the work in pixels.
struct Writer<'a> {
    document: &'a Document,
    options: &'a VttOptions,
    paints: Paints,
    export: Export,
    stage: Stage,
    pixels_done: usize,
    pixels_in_all: usize,
}

impl<'a> Writer<'a> {
    fn new(document: &'a Document, options: &'a VttOptions, world: &World, stage: Stage) -> Self {
        let export = Export { files: Vec::new(), warnings: world.warnings.clone() };
        let paints = Paints::new(options.square as f32 / options.pixels_per_square as f32);
        Self { document, options, paints, export, stage, pixels_done: 0, pixels_in_all: 0 }
    }

    /// Every subject is admitted before any is drawn, so that too much is refused quickly.
    fn admit(&mut self, subject: &Subject) -> Result<()> {
        if subject.views.is_empty() {
            return Ok(());
        }
        check_picture(&subject.board)?;
        let pixels = subject.board.pixel_count().saturating_mul(subject.views.len());
        self.pixels_in_all = self.pixels_in_all.saturating_add(pixels);
        if self.pixels_in_all as f64 <= MOST_IN_ALL * 1e6 {
            return Ok(());
        }
        let reason = format!("selects over {MOST_IN_ALL} megapixels of maps; choose fewer, or lower `pixelsPerSquare`");
        Err(Error::too_large("only", reason))
    }

    fn write(&mut self, stem: &str, subject: &Subject, surroundings: &Surroundings) -> Result<()> {
        let set = Set::new(subject, surroundings)?;
        let board = &subject.board;
        for &view in &subject.views {
            // Drawing is some three quarters of a map's work. Shading and packing are the rest.
            let on_drawn = |pixels: usize| self.stage.report(self.pixels_done + pixels / 4 * 3, self.pixels_in_all);
            let mut pixels = set.picture(view, self.options, &mut self.paints, &on_drawn);
            let links = stairs::links(subject, view);
            if self.options.stair_marks {
                picture::mark_stairs(&mut pixels, board, &links);
            }
            let map = file::Map { subject, surroundings, view, links: &links };
            let name = format!("{stem}-{view}");
            self.add_copy(&name, &map, Reader::Players, &pixels);
            let secret_doors = subject.secret_doors(view);
            if self.options.game_master && !secret_doors.is_empty() {
                picture::mark_secret_doors(&mut pixels, board, &secret_doors);
                self.add_copy(&format!("{name}-gm"), &map, Reader::GameMaster, &pixels);
            }
            self.pixels_done += board.pixel_count();
            self.stage.report(self.pixels_done, self.pixels_in_all);
        }
        Ok(())
    }

    fn add_copy(&mut self, name: &str, map: &file::Map, reader: Reader, pixels: &[[u8; 3]]) {
        // A square is printed an inch wide, which is the size of a miniature's base.
        let image =
            png::encode_for_print(pixels, map.subject.board.pixels().x as usize, self.options.pixels_per_square);
        let bytes = map.to_bytes(reader, &image, self.options, self.document.credit.as_deref());
        self.export.add(format!("{name}.dd2vtt"), "application/json", bytes);
        if self.options.images {
            self.export.add(format!("{name}.png"), "image/png", image);
        }
    }
}
