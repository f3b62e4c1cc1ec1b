//! Fills in the help texts of the commands and their arguments from the message catalogue.

use clap::{Arg, Command};

use crate::report::locale::Locale;

pub(super) fn described(command: Command) -> Command {
    let (name, locale) = (command.get_name().to_owned(), Locale::chosen());
    command
        .about(locale.text(&format!("help-{name}")))
        .after_help(locale.text(&format!("help-{name}-examples")))
        .mut_args(|argument| {
            let help = locale.text(&message_of(&name, &argument));
            argument.help(help)
        })
        .mut_subcommands(described)
}

pub(super) fn message_of(command: &str, argument: &Arg) -> String {
    let name = argument.get_id().as_str().replace('_', "-");
    let own = format!("help-{command}-{name}");
    if Locale::English.has(&own) { own } else { format!("help-any-{name}") }
}
