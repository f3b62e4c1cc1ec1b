//! What releases have promised. `format-1` holds files as commit 2f37cbf wrote them: never edit
//! or regenerate them. The command line's side of the promise is in `tests/cli/released.rs`.

mod api;
