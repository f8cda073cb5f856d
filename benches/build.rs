//! Times each stage of a build, and measures the PDF and the layout.
//!
//! `cargo bench --bench build` uses the built-in symbols; `-- FOLDER` uses those pictures.

use std::{
    collections::HashMap,
    path::Path,
    sync::Mutex,
    time::{Duration, Instant},
};

use dobble_maker::{Options, Progress, build};
use serde_json::Value;

const RUNS: usize = 3;
const DECKS: [(&str, &str); 5] = [
    ("classic", ""),
    ("classic, draft", "effort: draft"),
    ("classic, best", "effort: best"),
    ("triple", "tau: 3\ncards: 22\nfill: true"),
    ("273 cards of 17", "per-card: 17\nfill: true"),
];

/// When each stage began.
struct Stopwatch(Mutex<Vec<(String, Instant)>>);

impl Progress for Stopwatch {
    fn report(&self, task: &str, done: usize, _total: usize) {
        if done == 0 {
            self.0.lock().expect("no stage panics").push((task.to_owned(), Instant::now()));
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let out = tempfile::tempdir()?;
    for (name, settings) in DECKS {
        let symbols =
            folder.as_deref().map(|folder| format!("symbols: {}", Value::from(folder))).unwrap_or_default();
        let template = format!("{settings}\n{symbols}\nout: {}", Value::from(out.path().to_string_lossy()));
        let options = Options::from_yaml(&template, ".")?;
        let mut runs = Vec::new();
        for _ in 0..RUNS {
            let (start, watch) = (Instant::now(), Stopwatch(Mutex::default()));
            let summary = serde_json::to_value(build(&options, &watch)?)?;
            let mut marks = watch.0.into_inner()?;
            marks.push((String::new(), Instant::now()));
            runs.push((start.elapsed(), marks, summary));
        }
        let (time, marks, summary) = runs.into_iter().min_by_key(|run| run.0).ok_or("no run")?;
        println!("{name}: {time:.2?} (best of {RUNS})");
        for pair in marks.windows(2) {
            println!("  {:20} {:>8.0?}", pair[0].0, pair[1].1 - pair[0].1);
        }
        report(out.path(), &summary, time)?;
    }
    Ok(())
}

fn report(out: &Path, summary: &Value, time: Duration) -> Result<(), Box<dyn std::error::Error>> {
    let manifest: Value = serde_json::from_slice(&std::fs::read(out.join("deck.json"))?)?;
    let size = |placement: &Value| placement["size_mm"].as_f64().unwrap_or(f64::NAN);
    let cards: Vec<&Vec<Value>> =
        manifest["cards"].as_array().into_iter().flatten().filter_map(Value::as_array).collect();
    let mut by_symbol: HashMap<String, Vec<f64>> = HashMap::new();
    for placement in cards.iter().copied().flatten() {
        by_symbol.entry(placement["symbol"].to_string()).or_default().push(size(placement));
    }
    let mut on_a_card: Vec<f64> = cards.iter().map(|card| spread(card.iter().map(size))).collect();
    on_a_card.sort_by(f64::total_cmp);
    let least_varied =
        by_symbol.values().map(|sizes| spread(sizes.iter().copied())).fold(f64::INFINITY, f64::min);
    let between = spread(by_symbol.values().map(|sizes| sizes.iter().sum::<f64>() / sizes.len() as f64));
    let placed: usize = cards.iter().map(|card| card.len()).sum();

    println!(
        "  {:.2?} for each of {placed} symbols placed; PDF {} kB",
        time / placed as u32,
        out.join("deck.pdf").metadata()?.len() / 1000
    );
    println!("  ink {}, smallest symbol {} mm", summary["ink"], summary["smallest_symbol_mm"]);
    println!(
        "  size ratios: {:.2} on a card, {least_varied:.2} for the least varied symbol, {between:.2} between symbols\n",
        on_a_card[cards.len() / 2]
    );
    Ok(())
}

/// The largest over the smallest.
fn spread(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().fold(0.0, f64::max) / values.fold(f64::INFINITY, f64::min)
}
