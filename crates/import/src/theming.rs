//! Gives imported entries the theme that was asked for, or the one that suits them.

use std::{collections::BTreeMap, sync::Arc};

use frontage_generators::{
    Error, Result,
    plan::{BuildingInput, Library, kinds::Kind},
    random::Key,
    theme::{self, Theme, ThemeChoice},
};
use serde_json::{Value, json};

use super::{
    ImportOptions,
    tags::{Tags, in_words},
};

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
    // Each half of a pair is mapped as a building of its own.
    ("semidetached", "house villageHouse"),
    ("terrace townhouse", "terracedHouse villageHouse"),
    ("bungalow", "bungalow"),
    ("manor villa mansion", "courtyardHouse house"),
    ("house detached cottage", "house villageHouse"),
];
/// A kind takes a footprint down to this share of its least usual one.
pub const CRAMPED: f64 = 0.4;
/// A kind that no tag names takes up to this many times its usual storeys.
const STRETCH: f64 = 2.0;

#[derive(Clone)]
pub struct Theming<'a> {
    /// There is none for the old town, since that is what entries are by default.
    choice: Option<ThemeChoice>,
    is_free: bool,
    theme: Arc<Theme>,
    library: &'a Library,
    /// The caller's kinds, by the tags that they are for.
    kinds: &'a BTreeMap<String, String>,
}

impl<'a> Theming<'a> {
    pub fn new(options: &'a ImportOptions, library: &'a Library) -> Result<Self> {
        if let Some((tag, kind)) = options.kinds.iter().find(|(_, kind)| library.kind(kind).is_none()) {
            let reason = format!("got {kind:?}, which is no kind of `kinds()` or of the library of `addTo`");
            return Err(Error::invalid(format!("kinds.{tag}"), reason));
        }
        let theme = theme::resolve(options.theme.as_ref(), library)?;
        let choice = options.theme.clone().filter(|choice| *choice != theme::old_town().name.as_str().into());
        Ok(Self { choice, is_free: options.theme.is_none(), theme, library, kinds: &options.kinds })
    }

    /// Whether the caller has left the theme to the map.
    pub fn is_free(&self) -> bool {
        self.is_free
    }

    /// The same, with a built-in theme.
    pub fn local(&self, name: &str) -> Self {
        let choice = (name != theme::old_town().name).then(|| name.into());
        Self { theme: theme::of(choice.as_ref(), self.library), choice, ..*self }
    }

    /// That of a map's town: the caller's, or the one that its buildings were `found` to have, or that of `earlier` ones.
    pub fn of_town(&self, found: Option<&str>, earlier: &[BuildingInput]) -> Option<ThemeChoice> {
        let count = |theme: &Theme| {
            let kinds = earlier.iter().map(|building| building.kind.as_ref().map(|kind| json!(kind)));
            let is_own = |kind: Option<Value>| kind.as_ref().and_then(Value::as_str).is_none_or(|it| theme.builds(it));
            kinds.map(is_own).filter(|&is_own| is_own).count()
        };
        let of_earlier = || theme::table().min_by_key(|(_, theme)| std::cmp::Reverse(count(theme))).map(|it| it.0);
        if self.is_free { self.local(found.or_else(of_earlier)?).choice } else { self.choice.clone() }
    }

    /// The caller's own kind for one of these tags.
    pub fn asked_kind(&self, tags: &Tags) -> Option<&'a str> {
        let applies = |tag: &str| {
            let (key, value) = tag.split_once('=').unwrap_or(("building", tag));
            tags.has(&in_words(key), &in_words(value))
        };
        // One that names its key is the more particular.
        let matching = self.kinds.iter().filter(|(tag, _)| applies(tag));
        matching.min_by_key(|(tag, _)| !tag.contains('=')).map(|(_, kind)| kind.as_str())
    }

    pub fn name(&self) -> &str {
        &self.theme.name
    }

    pub fn builds(&self, kind: &str) -> bool {
        self.theme.builds(kind)
    }

    pub fn library(&self) -> &Library {
        self.library
    }

    /// The theme's own kind for what the tags say, if it has one that fits so many square metres.
    pub fn tagged_kind(&self, tags: &Tags, keys: &str, area: f64) -> Option<&'static str> {
        self.choice.as_ref()?;
        let fits = |name: &&str| {
            self.theme.builds(name) && self.library.kind(name).is_some_and(|it| area >= CRAMPED * it.footprint_area.min)
        };
        KINDS.iter().find_map(|&(words, kinds)| tags.meaning(keys, &[(words, kinds.split(' ').find(fits)?)]))
    }

    /// A building that stands on no lot has no theme, so it is given its kind and its style outright.
    pub fn dress(&self, building: &mut Value, area: f64, is_home: bool, key: Key) {
        if self.choice.is_none() {
            return;
        }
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
        let (Some(choice), Some(options)) = (&self.choice, block.as_object_mut()) else { return };
        options.insert("theme".into(), json!(choice));
        if self.theme.block.contains_key("overallInset") {
            options.entry("overallInset").or_insert(0.into());
        }
        if self.theme.block.contains_key("lotWidth") {
            options.shift_remove("lotWidth");
        }
    }
}
