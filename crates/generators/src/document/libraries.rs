//! The one library that a document and all of its entries share.

use std::borrow::Cow;

use super::Document;
use crate::{Result, options::is_default, plan::Library};

impl Document {
    /// Its own library, with the entries of those that its blocks, buildings, rows and towns carry.
    pub(super) fn pooled_library(&self) -> Result<Library> {
        let lists: [(&str, Vec<&Library>); 4] = [
            ("blocks", self.blocks.iter().map(|it| &it.library).collect()),
            ("buildings", self.buildings.iter().map(|it| &it.library).collect()),
            ("rows", self.rows.iter().map(|it| &it.library).collect()),
            ("towns", self.towns.iter().map(|it| &it.library).collect()),
        ];
        let mut pooled = self.library.clone();
        let mut joined = vec![pooled.fingerprint()];
        for (list, libraries) in lists {
            for (index, library) in libraries.into_iter().enumerate() {
                if !joined.contains(&library.fingerprint()) {
                    joined.push(library.fingerprint());
                    pooled = pooled.joined(library).map_err(|error| error.within(&format!("{list}[{index}]")))?;
                }
            }
        }
        pooled.check().map(|()| pooled)
    }

    /// With that library on itself and on every entry.
    pub(super) fn with_pooled_library(&self) -> Result<Cow<'_, Self>> {
        let library = self.pooled_library()?;
        if is_default(&library) {
            return Ok(Cow::Borrowed(self));
        }
        let mut document = self.clone();
        let blocks = document.blocks.iter_mut().map(|it| &mut it.library);
        let buildings = document.buildings.iter_mut().map(|it| &mut it.library);
        let rows = document.rows.iter_mut().map(|it| &mut it.library);
        let towns = document.towns.iter_mut().map(|it| &mut it.library);
        for own in blocks.chain(buildings).chain(rows).chain(towns).chain([&mut document.library]) {
            own.clone_from(&library);
        }
        Ok(Cow::Owned(document))
    }
}
