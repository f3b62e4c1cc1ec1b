//! Rewrites a WebAssembly module, from standard input to standard output, so that it counts its
//! steps. A count is the same on every device, and a time is not.
//!
//! The module gains an exported number, `steps`, which holds how many steps it may still take. Each
//! function call and each round of a loop takes one, and so does copying or filling 16 bytes. When
//! the number is negative, the module traps. No code inside it can catch a trap.
//!
//! Each of the module's own variables is exported too, as `variable-N`. With those and its memory,
//! the page can put a module back as it was before a run, even after a trap.

use std::convert::Infallible;
use std::error::Error;
use std::io::{Read, Write};

use wasm_encoder::reencode::{self, Reencode, utils};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, ExportKind, ExportSection, Function, GlobalSection,
    GlobalType, InstructionSink, Module, ValType,
};
use wasmparser::{Operator, Parser, Payload, TypeRef};

type Outcome<T> = Result<T, reencode::Error>;

/// The indexes of globals.
struct Meter {
    variables: Vec<u32>,
    steps: u32,
    /// Holds the length of a copy while its steps are taken.
    length: u32,
}

impl Meter {
    /// Takes away as many steps as `count` puts on the stack.
    fn take(&self, function: &mut Function, count: impl Fn(&mut InstructionSink<'_>)) {
        let mut code = function.instructions();
        count(code.global_get(self.steps));
        code.i64_sub().global_set(self.steps);
        code.global_get(self.steps).i64_const(0).i64_lt_s();
        code.if_(BlockType::Empty).unreachable().end();
    }

    fn take_one(&self, function: &mut Function) {
        self.take(function, |code| _ = code.i64_const(1));
    }
}

impl Reencode for Meter {
    type Error = Infallible;

    fn parse_global_section(
        &mut self,
        globals: &mut GlobalSection,
        old: wasmparser::GlobalSectionReader<'_>,
    ) -> Outcome<()> {
        for (index, global) in (self.steps - old.count()..).zip(old.clone()) {
            self.variables.extend(global?.ty.mutable.then_some(index));
        }
        utils::parse_global_section(self, globals, old)?;
        let variable = |val_type| GlobalType { val_type, mutable: true, shared: false };
        globals.global(variable(ValType::I64), &ConstExpr::i64_const(i64::MAX));
        globals.global(variable(ValType::I32), &ConstExpr::i32_const(0));
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        exports: &mut ExportSection,
        old: wasmparser::ExportSectionReader<'_>,
    ) -> Outcome<()> {
        exports.export("steps", ExportKind::Global, self.steps);
        for &index in &self.variables {
            exports.export(&format!("variable-{index}"), ExportKind::Global, index);
        }
        utils::parse_export_section(self, exports, old)
    }

    fn parse_function_body(
        &mut self,
        section: &mut CodeSection,
        old: wasmparser::FunctionBody<'_>,
    ) -> Outcome<()> {
        let mut function = self.new_function_with_parsed_locals(&old)?;
        self.take_one(&mut function);
        let mut operators = old.get_operators_reader()?;
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            if matches!(operator, Operator::MemoryCopy { .. } | Operator::MemoryFill { .. }) {
                function.instructions().global_set(self.length).global_get(self.length);
                self.take(&mut function, |code| {
                    code.global_get(self.length).i64_extend_i32_u().i64_const(4).i64_shr_u();
                });
            }
            let within = |offset| (offset - old.range().start) as usize;
            let bytes = &old.as_bytes()[within(start)..within(operators.original_position())];
            function.raw(bytes.iter().copied());
            if matches!(operator, Operator::Loop { .. }) {
                self.take_one(&mut function);
            }
        }
        section.function(&function);
        Ok(())
    }
}

fn count_globals(module: &[u8]) -> wasmparser::Result<u32> {
    let mut count = 0;
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    count += u32::from(matches!(import?.ty, TypeRef::Global(_)));
                }
            }
            Payload::GlobalSection(globals) => count += globals.count(),
            _ => {}
        }
    }
    Ok(count)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut old, mut new) = (Vec::new(), Module::new());
    std::io::stdin().read_to_end(&mut old)?;
    let steps = count_globals(&old)?;
    Meter { variables: Vec::new(), steps, length: steps + 1 }.parse_core_module(
        &mut new,
        Parser::new(0),
        &old,
    )?;
    let mut output = std::io::stdout();
    output.write_all(new.as_slice())?;
    Ok(output.flush()?)
}
