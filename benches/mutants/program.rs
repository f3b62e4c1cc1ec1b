//! Compiles the mutants of a style into one program and runs it. Both steps are cached by content.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use crate::games::Set;
use crate::mutate::{self, Mutant};
use crate::{Result, hash, output};

const HEADER: &str = include_str!("game.h");
const DRIVER: &str = include_str!("driver.c");

/// These turn what would be undefined into a zero, a trap or a compile error.
const FLAGS: &str = "-std=gnu11 -O0 -pipe -fwrapv -fsigned-char -fsanitize=bounds-strict \
    -fsanitize-undefined-trap-on-error -ftrivial-auto-var-init=zero -Werror=return-type \
    -Werror=int-conversion -Werror=incompatible-pointer-types -ftrack-macro-expansion=0 \
    -fdiagnostics-plain-output";

/// The driver, linked with a style (id 0) and its mutants (ids from 1).
pub struct Program {
    path: PathBuf,
    /// A file of this program's own, which is renamed into the cache once it is whole.
    scratch: PathBuf,
}

/// One translation unit. A program that was dropped leaves a null in the table.
fn unit(style: &str, mutants: &[Mutant], dropped: &HashSet<usize>) -> String {
    let globals = mutate::globals(style);
    let (mut code, mut table) = (HEADER.to_owned(), String::new());
    let sources = [style].into_iter().chain(mutants.iter().map(|mutant| mutant.source.as_str()));
    for (id, source) in sources.enumerate() {
        if dropped.contains(&id) {
            table += "0,";
            continue;
        }
        code.extend(globals.iter().map(|name| format!("#define {name} {name}_{id}\n")));
        code += &format!("#line 1 \"mutant{id}\"\n{source}\n");
        code.extend(globals.iter().map(|name| format!("#undef {name}\n")));
        table += &format!("solve_{id},");
    }
    code + &format!("#line 1 \"driver\"\nint (*const programs[])(const Game *) = {{{table}}};\n")
        + DRIVER
}

impl Program {
    /// Builds the program, and returns it with the ids of the mutants that compile.
    pub fn build(style: &str, mutants: &[Mutant], cache: &Path) -> Result<(Self, Vec<usize>)> {
        let version = output(Command::new("gcc").arg("--version"))?;
        let key = hash(&(version, FLAGS, unit(style, mutants, &HashSet::new())));
        let dir = cache.join(format!("{key:016x}"));
        fs::create_dir_all(&dir)?;
        let (path, list) = (dir.join("program"), dir.join("ids"));
        let scratch = dir.join(format!("scratch-{}", process::id()));
        let source = scratch.with_extension("c");
        let mut dropped = HashSet::new();
        while !path.exists() {
            fs::write(&source, unit(style, mutants, &dropped))?;
            let mut gcc = Command::new("gcc");
            gcc.env("LC_ALL", "C").args(FLAGS.split(' ')).arg(&source).arg("-o").arg(&scratch);
            let result = gcc.output().map_err(|error| format!("gcc: {error}"))?;
            fs::remove_file(&source)?;
            if result.status.success() {
                let ids = (1..=mutants.len()).filter(|id| !dropped.contains(id));
                fs::write(&list, ids.map(|id| format!("{id}\n")).collect::<String>())?;
                fs::rename(&scratch, &path)?;
                break;
            }
            let (log, before) = (String::from_utf8_lossy(&result.stderr), dropped.len());
            dropped.extend(log.lines().filter(|line| line.contains("error:")).filter_map(|line| {
                line.strip_prefix("mutant")?.split(':').next()?.parse::<usize>().ok()
            }));
            if dropped.len() == before || dropped.contains(&0) {
                return Err(format!("gcc failed:\n{log}").into());
            }
        }
        let ids = fs::read_to_string(list)?.lines().flat_map(str::parse).collect();
        Ok((Self { path, scratch }, ids))
    }

    /// For each id, the first game of the set that it gets wrong.
    /// It is an error if the unmutated style gets any game wrong.
    pub fn first_failures(&self, ids: &[usize], set: &Set) -> Result<Vec<Option<usize>>> {
        let saved = self.path.with_file_name(format!("{:016x}", hash(&(ids, set.key))));
        if !saved.exists() {
            fs::write(&self.scratch, &set.bytes)?;
            let mut driver = Command::new(&self.path);
            driver.args(ids.iter().map(usize::to_string)).stdin(File::open(&self.scratch)?);
            fs::write(&self.scratch, output(&mut driver)?)?;
            fs::rename(&self.scratch, &saved)?;
        }
        Ok(fs::read_to_string(saved)?.lines().map(|line| line.parse().ok()).collect())
    }
}
