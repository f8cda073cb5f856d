//! Where a simulator's results go: the terminal, JSON or CSV, and a chart file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::text;
use crate::{
    cli::terminal::{self, Bar},
    common::{messages::*, paths::folder_of, progress::Progress},
    disk,
    games::chart::{Chart, Format},
};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Also draw a chart, into a file ending in .svg or .png
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print the results as CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
}

/// One set of results in each of its forms. The chart's title and subtitle head the text too.
pub struct Report<J> {
    /// Paragraphs and tables.
    pub text: Vec<String>,
    pub json: J,
    /// The header, then the rows.
    pub csv: Vec<Vec<String>>,
    pub chart: Chart,
}

impl Output {
    /// Checks that the results have somewhere to go, and only then does the work.
    pub fn deliver<J: Serialize>(&self, work: impl FnOnce(&dyn Progress) -> Result<Report<J>>) -> Result<()> {
        let chart_file = self.chart.as_deref().map(ChartFile::check).transpose()?;
        let report = work(&Bar::new())?;
        if self.json {
            terminal::say_json(&report.json)?;
        } else if self.csv {
            terminal::say(as_csv(&report.csv)?.trim_end())?;
        } else {
            let Chart { title, subtitle, .. } = &report.chart;
            let subtitle = text::break_at("; ", subtitle);
            terminal::say(format_args!("{title}\n{subtitle}\n\n{}", report.text.join("\n\n")))?;
        }
        chart_file.map_or(Ok(()), |file| file.write(&report.chart))
    }
}

fn as_csv(rows: &[Vec<String>]) -> Result<String> {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    rows.iter().try_for_each(|row| writer.write_record(row)).map_err(Error::foreign)?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

struct ChartFile<'a> {
    path: &'a Path,
    format: Format,
}

impl<'a> ChartFile<'a> {
    /// Tries the place without changing anything there.
    fn check(path: &'a Path) -> Result<Self> {
        let format = Format::of(path)?;
        let folder = folder_of(path);
        if !folder.is_dir() {
            bail!("chart-no-folder", path, folder);
        }
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let trial = match fs::OpenOptions::new().append(true).open(path) {
            _ if ends_as_folder || path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => tempfile::tempfile_in(folder),
            opened => opened,
        };
        trial.map_err(|cause| Error::io(text!("cannot-write", path), &cause))?;
        Ok(Self { path, format })
    }

    fn write(self, chart: &Chart) -> Result<()> {
        disk::write_whole(self.path, &chart.render(self.format)?)?;
        terminal::remark(format_args!("Wrote the chart to {}", self.path.display()));
        Ok(())
    }
}
