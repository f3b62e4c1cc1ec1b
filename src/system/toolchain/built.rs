//! Runs a built program in the sandbox: in a fresh process, or in its warm runner.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use super::Sandbox;
use super::compile::COMPILER_MESSAGES;
use crate::common::error::Result;
use crate::common::text::without_folder;
use crate::judge::language::WarmRunner;
use crate::judge::toolchain::{Allowance, Built, Finished, Input, WARM_GAME_MS, Warm};
use crate::syntax::{MOST_RECORD_BYTES, RECORD_FILE, TRIAL_FILE};
use crate::system::files::{copy_files, folder_of, read_regular};
use crate::system::os;
use crate::system::runner::{
    Batch, Concurrency, Launch, Limits, Role, Scratch, Session, signal_name,
};

/// A run is stopped at this percentage of its time limit. One that exceeds the limit but ends
/// before this is only barely too slow, and the judge runs it again.
const STOP_AT_PERCENT: u64 = 130;
const OUTPUT_LIMIT: u64 = 1 << 20;
const RELATIVE_STDIN: &str = "dev/stdin";

pub(super) fn limits(Allowance { cpu_ms, memory_kib }: Allowance) -> Limits {
    Limits {
        cpu_ms: cpu_ms * STOP_AT_PERCENT / 100,
        own_ms: 2 * cpu_ms + 1000,
        memory_kib,
        // BOJ lets the stack use the whole memory limit.
        stack_kib: memory_kib.clamp(128 << 10, 512 << 10),
        output_bytes: OUTPUT_LIMIT,
        file_bytes: 256 << 20,
    }
}

/// A program that starts a fresh process for each run.
pub(super) struct Fresh<'s> {
    pub sandbox: &'s Sandbox,
    /// How to start it. `{dir}` in its words is replaced by the folder that it runs from.
    pub launch: Launch,
    /// The built files, which a run can only read.
    pub folder: Scratch,
    pub allowance: Allowance,
    pub tool_versions: Vec<String>,
    pub warm: Option<WarmRunner>,
}

impl Built for Fresh<'_> {
    fn run(&self, input: &Input<'_>) -> Result<Finished> {
        let concurrency = if input.is_alone { Concurrency::Alone } else { Concurrency::Shared };
        let (mut finished, scratch) =
            self.sandbox.runner.run(input.text, concurrency, |scratch| {
                self.furnish(scratch, input)?;
                for (name, text) in files(input) {
                    // A source may name a path that this system cannot make. The program then fails
                    // to open it.
                    let written = fs::write(scratch.join(name), text);
                    if name == TRIAL_FILE {
                        written?;
                    }
                }
                if input.has_relative_stdin {
                    os::stand_for_stdin(&scratch.join(RELATIVE_STDIN), input.text)?;
                }
                Ok(placed(&self.launch, self.home(scratch, input)))
            })?;
        // The folder is removed from the paths in a traceback, which makes it shorter and the same
        // on every machine.
        finished.stderr = without_folder(&finished.stderr, self.home(scratch.path(), input));
        finished.record = record(scratch.path(), input);
        Ok(finished)
    }

    fn warm(&self) -> Option<Box<dyn Warm + '_>> {
        let runner = self.warm?;
        let mut launch = self.launch.clone();
        if runner.is_linked() {
            launch.role = Role::Forker;
        } else {
            let helper = self.sandbox.helper(runner)?;
            launch.words = runner.words(&launch.words, helper.path().to_str()?)?;
            launch.readable.push(helper.path().into());
        }
        Some(Box::new(Sessions { program: self, launch, idle: Mutex::default() }))
    }

    fn rule_out_machine(&self, failed: &Finished) -> Result<()> {
        self.sandbox.runner.rule_out_machine(failed, &self.launch)
    }

    fn compiler_messages(&self) -> String {
        fs::read_to_string(self.folder.path().join(COMPILER_MESSAGES)).unwrap_or_default()
    }

    fn tool_versions(&self) -> &[String] {
        &self.tool_versions
    }

    fn signal_name(&self, number: i32) -> String {
        signal_name(number)
    }
}

impl Fresh<'_> {
    /// Prepares the folder where the program is about to run for the files that it expects.
    fn furnish(&self, scratch: &Path, input: &Input<'_>) -> Result<()> {
        if input.has_relative_stdin {
            fs::create_dir(scratch.join("dev"))?;
        }
        if !input.data_files.is_empty() {
            copy_files(self.folder.path(), scratch)?;
        }
        for name in input.data_files {
            fs::create_dir_all(folder_of(&scratch.join(name))).ok();
        }
        Ok(())
    }

    /// The folder that the program's files are run from. Some scripts look for their data file
    /// beside themselves, so a script with data files runs as a copy in the scratch folder.
    fn home<'a>(&'a self, scratch: &'a Path, input: &Input<'_>) -> &'a Path {
        let runs_copy = !input.data_files.is_empty() && !self.launch.words[0].contains("{dir}");
        if runs_copy { scratch } else { self.folder.path() }
    }
}

/// The name and the text of each file that a run finds in its folder.
fn files<'a>(input: &Input<'a>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let text = input.text;
    let copies = input.data_files.iter().map(move |name| (name.as_str(), text));
    copies.chain(Some(TRIAL_FILE).zip(input.order))
}

/// What a trial program has recorded in `scratch`. A link is not followed, because the program could
/// point it at a file that it may not read itself.
fn record(scratch: &Path, input: &Input<'_>) -> String {
    let path = scratch.join(RECORD_FILE);
    let is_there = input.order.is_some() && path.symlink_metadata().is_ok_and(|it| it.is_file());
    let bytes = is_there.then(|| read_regular(&path, MOST_RECORD_BYTES).ok()).flatten();
    String::from_utf8_lossy(&bytes.unwrap_or_default()).into()
}

fn placed(launch: &Launch, home: &Path) -> Launch {
    let words = launch.words.iter().map(|word| word.replace("{dir}", &home.to_string_lossy()));
    Launch { words: words.collect(), ..launch.clone() }
}

/// A program in its warm runner. Threads that play at the same time each get their own session.
struct Sessions<'s> {
    program: &'s Fresh<'s>,
    launch: Launch,
    idle: Mutex<Vec<Session<'s>>>,
}

impl Warm for Sessions<'_> {
    fn play(&self, inputs: &[Input<'_>]) -> Result<Vec<Finished>> {
        let (program, first) = (self.program, &inputs[0]);
        let launch = |scratch: &Path| placed(&self.launch, program.home(scratch, first));
        let spare = self.idle.lock().expect("no lane panics").pop();
        let mut session = match spare {
            Some(session) => session,
            None => Session::open(&program.sandbox.runner, launch)?,
        };
        program.furnish(session.emptied_folder(), first)?;
        let mut batch = Batch::default();
        for input in inputs {
            for (name, text) in files(input) {
                batch.add_file(name, text);
            }
            if input.has_relative_stdin {
                batch.add_file(RELATIVE_STDIN, input.text);
            }
            batch.add_game(input.text);
        }
        let cpu_ms = WARM_GAME_MS.min(program.allowance.cpu_ms / 2);
        let limits = Limits { cpu_ms, own_ms: 2 * cpu_ms, ..self.launch.limits };
        let mut results = session.play(&batch, limits)?;
        if let ([only], [input]) = (&mut results[..], inputs) {
            only.record = record(session.folder(), input);
        }
        self.idle.lock().expect("no lane panics").push(session);
        Ok(results)
    }
}
