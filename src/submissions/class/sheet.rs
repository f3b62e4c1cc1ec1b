//! A table of text, as a spreadsheet saves it and opens it.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xlsx};
use rust_xlsxwriter::{ExcelDateTime, Format};
use serde::Serialize;

use crate::common::error::{Result, bail};
use crate::judge::language::Source;

pub(super) const MAX_BYTES: usize = 1 << 20;
const MAX_UNPACKED_BYTES: u64 = 32 << 20;
/// The limit on the number of rows times the number of columns.
const MAX_CELLS: usize = 2_000_000;
/// The shapes that `text_of` gives a date, each with its format in a workbook.
const DATES: [(&str, &str); 2] =
    [("0000-00-00", "yyyy-mm-dd"), ("0000-00-00 00:00:00", "yyyy-mm-dd hh:mm:ss")];

#[derive(Serialize)]
#[serde(tag = "@sheet", rename_all = "kebab-case")]
enum SheetError {
    TooLarge,
    TooManyCells { most: usize },
    OldWorkbook,
    OpenQuote { line: u64 },
}

#[derive(Clone)]
pub(crate) struct Sheet {
    /// All rows have the same number of cells.
    pub rows: Vec<Vec<String>>,
    pub delimiter: u8,
    pub has_byte_order_mark: bool,
    /// For a workbook, the names of its visible sheets. The first one is the sheet that was read.
    pub names: Vec<String>,
}

/// Escapes a cell so that a spreadsheet does not run it as a formula, which it would if the cell
/// began with `=`, `+`, `-`, `@` or their full-width forms. A number and a lone dash are harmless.
pub(crate) fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_harmless = cell.trim() == "-"
        || cell.trim().replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_harmless { format!("'{cell}") } else { cell.into() }
}

/// A cell of a workbook as text. A date is written as in ISO 8601, and not as its serial number.
fn text_of(cell: Data) -> String {
    let Data::DateTime(date) = &cell else { return cell.to_string() };
    match date.to_ymd_hms_milli() {
        _ if date.is_duration() => cell.to_string(),
        (.., hour, minute, second, _) if date.as_f64() < 1.0 => {
            format!("{hour:02}:{minute:02}:{second:02}")
        }
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}

impl Sheet {
    /// Without the byte order mark, Korean Excel would read its text as CP949.
    pub fn of(rows: Vec<Vec<String>>) -> Sheet {
        Sheet { rows, delimiter: b',', has_byte_order_mark: true, names: Vec::new() }
    }

    pub fn parse(bytes: &[u8]) -> Result<Sheet> {
        let mut sheet = match bytes {
            _ if bytes.len() > MAX_BYTES => bail!(SheetError::TooLarge),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => bail!(SheetError::OldWorkbook),
            [b'P', b'K', 3, 4, ..] => Sheet::of_workbook(bytes)?,
            _ => Sheet::of_text(bytes)?,
        };
        let width = sheet.rows.iter().map(Vec::len).max().unwrap_or(0);
        check_size(sheet.rows.len(), width)?;
        sheet.rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        Ok(sheet)
    }

    fn of_text(bytes: &[u8]) -> Result<Sheet> {
        let Source { text, saved_as, .. } = Source::decode(bytes);
        // The delimiter is the mark that occurs on the most lines. Finding a comma is not enough,
        // because commas are common in names and numbers too.
        let lines_with = |mark: &u8| {
            let unquoted = String::from_iter(text.split('"').step_by(2));
            unquoted.split(['\r', '\n']).filter(|line| line.contains(char::from(*mark))).count()
        };
        let marks = [b',', b';', b'\t'].into_iter().filter(|mark| lines_with(mark) > 0);
        let delimiter = marks.max_by_key(lines_with).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter);
        // An extra last line detects a quote that is never closed: such a quote swallows the rest
        // of the file, so this line does not come back as a record of its own.
        let closed = format!("{text}\nend");
        let records = reader.from_reader(closed.as_bytes()).into_records();
        let mut records = records.collect::<Result<Vec<_>, _>>()?;
        if let Some(last) = records.pop().filter(|last| *last != vec!["end"]) {
            bail!(SheetError::OpenQuote { line: last.position().map_or(1, csv::Position::line) });
        }
        let rows = records.iter().map(|row| row.iter().map(String::from).collect()).collect();
        Ok(Sheet {
            rows,
            delimiter,
            has_byte_order_mark: saved_as == Some("UTF-8"),
            names: Vec::new(),
        })
    }

    /// Reads the first sheet of a workbook that is not hidden.
    fn of_workbook(bytes: &[u8]) -> Result<Sheet> {
        // A workbook is a zip, and the library that reads it sets no limit on the unpacked size, so
        // that is checked here first.
        let (mut parts, mut left) = (zip::ZipArchive::new(Cursor::new(bytes))?, MAX_UNPACKED_BYTES);
        for index in 0..parts.len() {
            left -= std::io::copy(&mut parts.by_index(index)?.take(left), &mut std::io::sink())?;
            if left == 0 {
                bail!(SheetError::TooLarge);
            }
        }
        let mut workbook = Xlsx::new(Cursor::new(bytes))?;
        let visible =
            workbook.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
        let names = Vec::from_iter(visible.map(|sheet| sheet.name.clone()));
        let mut cells =
            workbook.worksheet_cells_reader(names.first().map_or("", String::as_str))?;
        let (mut rows, mut width) = (Vec::<Vec<String>>::new(), 0);
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
            let text = text_of(cell.get_value().clone().into());
            if !text.is_empty() {
                width = width.max(column + 1);
                check_size(rows.len().max(row + 1), width)?;
                rows.resize(rows.len().max(row + 1), Vec::new());
                rows[row].resize(width, String::new());
                rows[row][column] = text;
            }
        }
        Ok(Sheet { names, ..Sheet::of(rows) })
    }

    pub fn to_text(&self) -> Result<Vec<u8>> {
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let mut writer = csv::WriterBuilder::new();
        writer.terminator(csv::Terminator::CRLF).delimiter(self.delimiter);
        let mut writer = writer.from_writer(start.as_bytes().to_vec());
        self.rows
            .iter()
            .try_for_each(|row| writer.write_record(row.iter().map(|it| as_text(it))))?;
        Ok(writer.into_inner().map_err(|error| error.into_error())?)
    }

    pub fn to_workbook(&self) -> Result<Vec<u8>> {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let sheet = workbook.add_worksheet();
        for (row, cells) in (0..).zip(&self.rows) {
            for (column, text) in (0..=u16::MAX).zip(cells) {
                // A cell is written as a number only if that keeps its spelling, so a student
                // number such as 0123 stays text.
                let number =
                    text.parse::<f64>().ok().filter(|it| it.is_finite() && it.to_string() == *text);
                let shape = text.replace(|c: char| c.is_ascii_digit(), "0");
                let format = DATES.iter().find(|(known, _)| *known == shape);
                if let Some(number) = number {
                    sheet.write_number(row, column, number)?;
                } else if let (Some((_, format)), Ok(date)) =
                    (format, ExcelDateTime::parse_from_str(text))
                {
                    sheet.write_with_format(
                        row,
                        column,
                        &date,
                        &Format::new().set_num_format(*format),
                    )?;
                    sheet.set_column_width(column, shape.len() as u8 + 1)?;
                } else {
                    sheet.write_string(row, column, text)?;
                }
            }
        }
        Ok(workbook.save_to_buffer()?)
    }
}

fn check_size(rows: usize, columns: usize) -> Result<()> {
    if rows.saturating_mul(columns) > MAX_CELLS {
        bail!(SheetError::TooManyCells { most: MAX_CELLS });
    }
    Ok(())
}
