//! Gives imported entries the theme that was asked for.

use std::sync::Arc;

use frontage_generators::{
    Result,
    plan::{Library, kinds::Kind},
    random::Key,
    theme::{self, Theme, ThemeChoice},
};
use serde_json::{Value, json};

use super::tags::Tags;

/// Words of a tag, and the kinds that they mean, best first. A theme takes the first that it has.
const KINDS: [(&str, &str); 15] = [
    ("bell_tower campanile", "bellTower"),
    ("church chapel cathedral", "church"),
    ("school kindergarten college university academic", "school"),
    ("supermarket", "supermarket"),
    ("parking", "carPark"),
    ("hotel hostel guest_house", "hotel taverna"),
    ("inn pub bar restaurant cafe", "taverna shopsAndFlats"),
    ("office commercial government civic public bank townhall", "office"),
    ("shop retail kiosk pharmacy bakery", "shopsAndFlats"),
    ("tenement apartments apartment flats dormitory", "apartments"),
    ("semidetached", "semiDetached"),
    ("terrace townhouse", "terracedHouse villageHouse"),
    ("bungalow", "bungalow"),
    ("manor villa mansion", "courtyardHouse house"),
    ("house detached cottage", "house villageHouse"),
];
/// A kind takes a footprint down to this share of its least usual one.
pub const CRAMPED: f64 = 0.4;
/// A kind that no tag names takes up to this many times its usual storeys.
const STRETCH: f64 = 2.0;

pub struct Theming<'a> {
    choice: Option<&'a ThemeChoice>,
    theme: Arc<Theme>,
    library: &'a Library,
}

impl<'a> Theming<'a> {
    pub fn new(choice: Option<&'a ThemeChoice>, library: &'a Library) -> Result<Self> {
        Ok(Self { choice, theme: theme::resolve(choice, library)?, library })
    }

    pub fn library(&self) -> &Library {
        self.library
    }

    /// The theme's own kind for what the tags say, if it has one that fits so many square metres.
    pub fn tagged_kind(&self, tags: &Tags, keys: &str, area: f64) -> Option<&'static str> {
        self.choice?;
        let fits = |name: &&str| {
            self.theme.builds(name) && self.library.kind(name).is_some_and(|it| area >= CRAMPED * it.footprint_area.min)
        };
        KINDS.iter().find_map(|&(words, kinds)| tags.meaning(keys, &[(words, kinds.split(' ').find(fits)?)]))
    }

    /// A building that stands on no lot has no theme, so it is given its kind and its style outright.
    pub fn dress(&self, building: &mut Value, area: f64, is_home: bool, seed: u64) {
        if self.choice.is_none() {
            return;
        }
        let key = Key(seed);
        if building["kind"].is_null() {
            let storeys = building["storeys"].as_f64().unwrap_or(1.0);
            let suits = |kind: &Kind| storeys <= STRETCH * kind.storeys.max && (kind.home || !is_home);
            building["kind"] = self.theme.kind_for(area, key, self.library, suits).into();
        }
        let kind = building["kind"].as_str().unwrap_or_default().into();
        if let Some(style) = self.theme.style_for(&kind, key, self.library) {
            building["style"] = json!(style);
        }
    }

    /// A mapped outline is where the lots begin, whatever inset the theme would give it.
    pub fn give_to_block(&self, block: &mut Value) {
        let (Some(choice), Some(options)) = (self.choice, block.as_object_mut()) else { return };
        options.insert("theme".into(), json!(choice));
        if self.theme.block.contains_key("overallInset") {
            options.entry("overallInset").or_insert(0.into());
        }
        if self.theme.block.contains_key("lotWidth") {
            options.shift_remove("lotWidth");
        }
    }

    pub fn give_to_town(&self, town: &mut Value) {
        if let Some(choice) = self.choice {
            town["theme"] = json!(choice);
        }
    }
}
