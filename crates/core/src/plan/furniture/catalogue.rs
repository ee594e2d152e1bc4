//! Every kind of piece at its usual size: width, depth and height, in metres.

use super::piece::{Piece, Reach::*};

// Sleeping and keeping
pub const BED: Piece = Piece::solid("bed", 0.95, 2.0, 0.95);
pub const BUNK: Piece = Piece::solid("bunk", 0.9, 2.0, 1.75);
pub const PALLET: Piece = Piece::solid("pallet", 0.8, 1.85, 0.25);
pub const CRADLE: Piece = Piece::solid("cradle", 0.85, 0.45, 0.6);
pub const NIGHTSTAND: Piece = Piece::solid("nightstand", 0.4, 0.38, 0.6).reached(Nowhere);
pub const WASHSTAND: Piece = Piece::solid("washstand", 0.65, 0.45, 0.95);
pub const CHEST: Piece = Piece::solid("chest", 1.0, 0.5, 0.55);
pub const STRONGBOX: Piece = Piece::solid("strongbox", 0.8, 0.55, 0.7);
pub const WARDROBE: Piece = Piece::solid("wardrobe", 1.15, 0.55, 1.95);
pub const DRESSER: Piece = Piece::solid("dresser", 1.3, 0.45, 1.85);
pub const SIDEBOARD: Piece = Piece::solid("sideboard", 1.4, 0.45, 0.9);
pub const SHELVES: Piece = Piece::solid("shelves", 1.2, 0.38, 1.8);
pub const BOOKCASE: Piece = Piece::solid("bookcase", 1.2, 0.35, 2.0);

// Sitting and eating
pub const TABLE: Piece = Piece::solid("table", 1.4, 0.8, 0.76).reached(Near);
pub const DESK: Piece = Piece::solid("desk", 1.3, 0.65, 0.78).reached(Near);
pub const CHAIR: Piece = Piece::solid("chair", 0.44, 0.44, 0.92).reached(Near);
pub const ARMCHAIR: Piece = Piece::solid("armchair", 0.68, 0.68, 1.0);
pub const THRONE: Piece = Piece::solid("throne", 0.75, 0.62, 1.6).reached(Near);
pub const STOOL: Piece = Piece::solid("stool", 0.34, 0.34, 0.46).reached(Near);
pub const BENCH: Piece = Piece::solid("bench", 1.4, 0.35, 0.45);
pub const SETTLE: Piece = Piece::solid("settle", 1.5, 0.55, 1.05);
pub const COUNTER: Piece = Piece::solid("counter", 2.4, 0.6, 1.0);

// Stores
pub const BARREL: Piece = Piece::solid("barrel", 0.6, 0.6, 0.85).reached(Near);
pub const KEG: Piece = Piece::solid("keg", 0.62, 0.7, 0.95);
pub const CRATE: Piece = Piece::solid("crate", 0.7, 0.7, 0.65).reached(Near);
pub const SACKS: Piece = Piece::solid("sacks", 0.9, 0.55, 0.65).reached(Near);
pub const RACK: Piece = Piece::solid("rack", 2.2, 0.8, 2.0);
pub const FIREWOOD: Piece = Piece::solid("firewood", 0.7, 0.4, 0.5).reached(Near);
pub const TUB: Piece = Piece::solid("tub", 0.75, 0.75, 0.5).reached(Near);
pub const BUCKET: Piece = Piece::solid("bucket", 0.32, 0.32, 0.34).reached(Near);
pub const PLANTER: Piece = Piece::solid("planter", 0.55, 0.55, 0.95).reached(Nowhere);

// Fire
pub const FIREPLACE: Piece = Piece::solid("fireplace", 1.3, 0.5, 1.35);
pub const OVEN: Piece = Piece::solid("oven", 1.3, 0.8, 1.5);
pub const FORGE: Piece = Piece::solid("forge", 1.6, 1.0, 2.0);
pub const CHIMNEY_BREAST: Piece = Piece::solid("chimneyBreast", 0.9, 0.45, 2.5).reached(Nowhere);

// Trades
pub const ANVIL: Piece = Piece::solid("anvil", 0.7, 0.42, 0.8);
pub const TROUGH: Piece = Piece::solid("trough", 1.1, 0.5, 0.6);
pub const GRINDSTONE: Piece = Piece::solid("grindstone", 0.85, 0.5, 0.95);
pub const WORKBENCH: Piece = Piece::solid("workbench", 1.8, 0.7, 0.95);
pub const LOOM: Piece = Piece::solid("loom", 1.4, 1.1, 1.7);
pub const SPINNING_WHEEL: Piece = Piece::solid("spinningWheel", 0.85, 0.45, 1.05);
pub const KNEADING_TROUGH: Piece = Piece::solid("kneadingTrough", 1.4, 0.6, 0.85);
pub const BREAD_RACK: Piece = Piece::solid("breadRack", 1.2, 0.42, 1.7);
pub const WEAPON_RACK: Piece = Piece::solid("weaponRack", 1.3, 0.35, 1.95);
pub const ARMOUR: Piece = Piece::solid("armour", 0.6, 0.45, 1.8);

// Worship
pub const PEW: Piece = Piece::solid("pew", 1.8, 0.5, 0.92).reached(Near);
pub const ALTAR: Piece = Piece::solid("altar", 1.8, 0.85, 1.0);
pub const LECTERN: Piece = Piece::solid("lectern", 0.55, 0.45, 1.2).reached(Near);
pub const FONT: Piece = Piece::solid("font", 0.75, 0.75, 1.0).reached(Near);
pub const CANDELABRUM: Piece = Piece::solid("candelabrum", 0.45, 0.35, 1.5).reached(Nowhere);
pub const STATUE: Piece = Piece::solid("statue", 0.6, 0.55, 2.05);

// On the floor and on walls
pub const RUG: Piece = Piece::loose("rug", 2.0, 1.4, 0.015);
pub const DUCKBOARD: Piece = Piece::loose("duckboard", 1.8, 0.85, 0.03).reached(Near);
pub const PAINTING: Piece = Piece::loose("painting", 0.8, 0.05, 0.6).raised(1.35);
pub const BANNER: Piece = Piece::loose("banner", 0.8, 0.05, 1.2).raised(1.15);
pub const SHIELD: Piece = Piece::loose("shield", 0.55, 0.08, 0.7).raised(1.4);
pub const WALL_SHELF: Piece = Piece::loose("wallShelf", 0.9, 0.2, 0.4).raised(1.4);
pub const PANS: Piece = Piece::loose("pans", 0.9, 0.1, 0.55).raised(1.35);
pub const TOOLS: Piece = Piece::loose("tools", 1.0, 0.08, 0.6).raised(1.3);
pub const CLOAKS: Piece = Piece::loose("cloaks", 0.9, 0.14, 1.0).raised(0.75);
pub const SCONCE: Piece = Piece::loose("sconce", 0.16, 0.16, 0.36).raised(1.6);

// On tables
pub const CANDLE: Piece = Piece::loose("candle", 0.12, 0.12, 0.26);
pub const TABLEWARE: Piece = Piece::loose("tableware", 0.6, 0.4, 0.22);
pub const TANKARDS: Piece = Piece::loose("tankards", 0.4, 0.25, 0.16);
pub const BOOKS: Piece = Piece::loose("books", 0.6, 0.3, 0.12);
pub const LOAVES: Piece = Piece::loose("loaves", 0.55, 0.35, 0.12);
pub const SCALES: Piece = Piece::loose("scales", 0.45, 0.18, 0.4);
pub const CLOTH: Piece = Piece::loose("cloth", 0.6, 0.45, 0.22);
