//! What baem adds to a language's compile command to save time: a warm runner to link, and a
//! precompiled `bits/stdc++.h`. Neither changes what a program does.

use std::fs;
use std::path::PathBuf;

use super::Sandbox;
use super::compile::{Additions, Compilation};
use super::warm::OBJECT;
use crate::common::error::Result;
use crate::judge::toolchain::{BuildKind, Request};
use crate::system::runner::Scratch;

const ALL_HEADERS: &str = "bits/stdc++.h";

impl Sandbox {
    /// Whatever cannot be made is left out, which only costs time.
    pub(super) fn additions(&self, request: &Request<'_>, plain: &Compilation<'_>) -> Additions {
        let mut additions = Additions::default();
        if let Some(runner) = request.language.warm
            && runner.is_linked()
            && request.kind != BuildKind::Sanitized
            && let Some(helper) = self.helper(runner)
            && let Ok(object) = fs::read(helper.path().join(OBJECT))
        {
            additions.words.push(runner.link_word());
            additions.files.push((OBJECT, object));
        }
        if String::from_utf8_lossy(request.text).contains(ALL_HEADERS) {
            additions.headers = self.precompiled(plain).ok().flatten();
        }
        additions
    }

    /// Precompiling takes as long as three builds, so it is done when the same command needs the
    /// header for the second time.
    fn precompiled(&self, plain: &Compilation<'_>) -> Result<Option<PathBuf>> {
        let Some([compiler, flags @ ..]) = plain.words.as_deref() else { return Ok(None) };
        // Only GCC looks for a precompiled header by itself.
        if compiler != "g++" {
            return Ok(None);
        }
        let mut words = vec![compiler.clone()];
        let for_compiling = |flag: &&String| {
            flag.starts_with('-')
                && !["-o", "-static"].contains(&flag.as_str())
                && !flag.starts_with("-l")
        };
        words.extend(flags.iter().filter(for_compiling).cloned());
        words.extend(["-x", "c++-header", "all.h", "-o", "all.gch"].map(String::from));
        let text = format!("#include <{ALL_HEADERS}>\n");
        let header =
            Compilation { words: Some(words), name: "all.h", text: text.as_bytes(), ..*plain };
        let key = self.key(&header, &Additions::default())?;
        if !self.cache.is_asked_again(&key) {
            return Ok(None);
        }
        let make =
            || -> Option<Scratch> { self.run_compiler(&header, &Additions::default()).ok()?.ok() };
        Ok(self.headers.get(&key, || {
            self.cache.folder_with(&key, &format!("{ALL_HEADERS}.gch"), |place| {
                fs::copy(make()?.path().join("all.gch"), place).ok()
            })
        }))
    }
}
