//! Draws a chart with plotters.

use plotters::{
    coord::{Shift, types::RangedCoordf64},
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::{Chart, Marks, Panel, Point, Unit};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

const WIDTH: u32 = 1000;
const HEADING_HEIGHT: u32 = 84;
const LEGEND_WIDTH: u32 = 220;
const FONT: &str = "DejaVu Sans, Verdana, sans-serif";
const INK: RGBColor = RGBColor(0x22, 0x2b, 0x38);
const SOFT_INK: RGBColor = RGBColor(0x5b, 0x66, 0x75);
const GRID: RGBColor = RGBColor(0xe4, 0xe8, 0xed);
/// plotters gives text a size of this many ems.
const LINE_HEIGHT: f64 = 1.24;
/// A point and a per cent sign together are as wide as two digits.
const DIGIT_EMS: f64 = 0.64;
const LABEL_SIZE: u32 = 16;
const SMALLEST_VALUE_SIZE: u32 = 12;
/// Pixels from the middle of a bar's value to whatever lies above or below it.
const VALUE_CLEARANCE: i32 = 11;
/// The first six are Okabe and Ito's, which colour-blind readers can tell apart.
const PALETTE: [RGBColor; 10] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x5e, 0x3c, 0x99),
    RGBColor(0x8c, 0x6d, 0x31),
    RGBColor(0x9a, 0xb8, 0x2e),
    RGBColor(0x77, 0x77, 0x77),
];

pub fn draw(chart: &Chart) -> Drawn<String> {
    let panels = chart.panels.len();
    let panel_height = if panels == 1 { 460 } else { 350 };
    let mut svg = String::new();
    {
        let size = (WIDTH, HEADING_HEIGHT + panel_height * panels as u32);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        let (heading, body) = page.split_vertically(HEADING_HEIGHT);
        let bold = (FONT, 26, FontStyle::Bold).into_font().color(&INK);
        heading.draw_text(&chart.title, &bold, (28, 24))?;
        heading.draw_text(&chart.subtitle, &text(17, &SOFT_INK, HPos::Left), (28, 62))?;
        for (panel, area) in chart.panels.iter().zip(body.split_evenly((panels, 1))) {
            let (plot_area, legend_area) = area.split_horizontally(WIDTH - LEGEND_WIDTH);
            draw_panel(panel, &plot_area)?;
            draw_legend(panel, &legend_area)?;
        }
        page.present()?;
    }
    Ok(svg)
}

fn text(size: u32, colour: &'static RGBColor, align: HPos) -> TextStyle<'static> {
    (FONT, size).into_font().color(colour).pos(Pos::new(align, VPos::Center))
}

fn draw_panel(panel: &Panel, area: &Area) -> Drawn {
    let points = || panel.series.iter().flat_map(|series| &series.points);
    let first = points().map(|point| point.x).min().unwrap_or(0) as f64;
    let last = points().map(|point| point.x).max().unwrap_or(0) as f64;
    let highest = points().map(top_of).chain(panel.reference.iter().map(|line| line.1)).fold(0.0, f64::max);
    let names = if let Marks::NamedBars(names) = &panel.marks { &names[..] } else { &[] };
    let slack = f64::max(0.6, (last - first) * 0.02);
    let (left, right) = (first - slack, last + slack);

    let mut plot = ChartBuilder::on(area)
        .margin(16)
        .margin_left(24)
        .x_label_area_size(if names.is_empty() { 52 } else { 66 })
        .y_label_area_size(68)
        .build_cartesian_2d(left..right, 0.0..highest * 1.12)?;
    let x_label = |x: &f64| {
        let is_count = names.is_empty() && *x > -0.5 && (x - x.round()).abs() < 1e-6;
        if is_count { format!("{:.0}", x.abs()) } else { String::new() }
    };
    // Rounding hides the error that builds up from one grid line to the next.
    let y_label = |y: &f64| match panel.unit {
        Unit::Share => format!("{}%", (y * 1e4).round() / 1e2),
        Unit::Plain => format!("{}", (y * 1e2).round() / 1e2),
    };
    plot.configure_mesh()
        .disable_x_mesh()
        .y_labels(8)
        .x_labels(16)
        .max_light_lines(0)
        .bold_line_style(GRID)
        .axis_style(TRANSPARENT)
        .set_all_tick_mark_size(4)
        .label_style((FONT, 16).into_font().color(&SOFT_INK))
        .axis_desc_style((FONT, 17).into_font().color(&INK))
        .x_label_formatter(&x_label)
        .y_label_formatter(&y_label)
        .x_desc(panel.x_title)
        .y_desc(panel.y_title)
        .draw()?;

    match panel.marks {
        Marks::Lines => draw_lines(panel, &mut plot)?,
        Marks::Bars | Marks::NamedBars(_) => draw_bars(panel, &mut plot)?,
    }
    plot.draw_series([PathElement::new([(left, 0.0), (right, 0.0)], SOFT_INK)])?;
    if let Some((_, level)) = panel.reference {
        plot.draw_series(DashedLineSeries::new([(left, level), (right, level)], 6, 5, INK.into()))?;
    }
    if !names.is_empty() {
        draw_names(names, &mut plot)?;
        draw_values(panel, &mut plot)?;
    }
    Ok(())
}

fn top_of(point: &Point) -> f64 {
    point.interval.map_or(point.y, |[_, high]| high)
}

fn draw_lines(panel: &Panel, plot: &mut Plot) -> Drawn {
    for (series, colour) in panel.series.iter().zip(PALETTE.iter().cycle()) {
        let places = || series.points.iter().map(|point| (point.x as f64, point.y));
        plot.draw_series(LineSeries::new(places(), colour.stroke_width(2)))?;
        if series.points.len() <= 60 {
            plot.draw_series(places().map(|place| Circle::new(place, 3, colour.filled())))?;
        }
    }
    Ok(())
}

/// How wide each bar is, and how far the middle of the `nth` series' bar lies from its x.
fn bar_slot(panel: &Panel, nth: usize) -> (f64, f64) {
    let width = 0.76 / panel.series.len() as f64;
    (width, (nth as f64 - (panel.series.len() - 1) as f64 / 2.0) * width)
}

fn draw_bars(panel: &Panel, plot: &mut Plot) -> Drawn {
    for (nth, (series, colour)) in panel.series.iter().zip(PALETTE.iter().cycle()).enumerate() {
        let (width, offset) = bar_slot(panel, nth);
        for point in &series.points {
            let x = point.x as f64 + offset;
            let corners = [(x - width * 0.48, point.y), (x + width * 0.48, 0.0)];
            plot.draw_series([Rectangle::new(corners, colour.filled())])?;
            if let Some([low, high]) = point.interval {
                let cap = |y| vec![(x - width * 0.1, y), (x + width * 0.1, y)];
                let strokes = [cap(low), cap(high), vec![(x, low), (x, high)]];
                plot.draw_series(strokes.map(|stroke| PathElement::new(stroke, INK)))?;
            }
        }
    }
    Ok(())
}

/// The pixels that `width` along the x axis takes.
fn pixels_across(width: f64, plot: &Plot) -> i32 {
    plot.backend_coord(&(width, 0.0)).0 - plot.backend_coord(&(0.0, 0.0)).0
}

/// The size at which the longest of `labels` fits `room` pixels, if its letters average `ems` wide.
fn size_to_fit<'a>(labels: impl Iterator<Item = &'a str>, ems: f64, room: i32) -> u32 {
    let letters = labels.map(|label| label.chars().count()).max().unwrap_or(1);
    ((f64::from(room) * LINE_HEIGHT / (ems * letters as f64)) as u32).min(LABEL_SIZE)
}

/// Writes the name under each group of bars.
fn draw_names(names: &[String], plot: &mut Plot) -> Drawn {
    let size = size_to_fit(names.iter().flat_map(|name| name.lines()), 0.57, pixels_across(1.0, plot));
    for (x, name) in names.iter().enumerate() {
        for (line, down) in name.lines().zip([14, 31]) {
            let label = Text::new(line.to_owned(), (0, down), text(size, &INK, HPos::Center));
            plot.draw_series([EmptyElement::at((x as f64, 0.0)) + label])?;
        }
    }
    Ok(())
}

/// Writes each bar's value over it, if all can be read at the bars' width.
fn draw_values(panel: &Panel, plot: &mut Plot) -> Drawn {
    let mut values = Vec::new();
    for (nth, series) in panel.series.iter().enumerate() {
        let place = |point: &Point| (point.x as f64 + bar_slot(panel, nth).1, top_of(point));
        values.extend(series.points.iter().map(|point| (place(point), format!("{:.1}%", point.y * 100.0))));
    }
    let room = pixels_across(bar_slot(panel, 0).0, plot) - 3;
    let size = size_to_fit(values.iter().map(|(_, value)| value.as_str()), DIGIT_EMS, room);
    if size < SMALLEST_VALUE_SIZE {
        return Ok(());
    }
    let line = panel.reference.as_ref().map(|&(_, level)| plot.backend_coord(&(0.0, level)).1);
    for (place, value) in values {
        let top = plot.backend_coord(&place).1;
        // A value that the reference line would touch stands on that line instead.
        let base = line.filter(|line| (top - 2 * VALUE_CLEARANCE..top).contains(line)).unwrap_or(top);
        let down = base - top - VALUE_CLEARANCE;
        let half = (value.len() as f64 * DIGIT_EMS * f64::from(size) / LINE_HEIGHT / 2.0) as i32 + 1;
        let gap_in_grid = Rectangle::new([(-half, down - 7), (half, down + 7)], WHITE.filled());
        let label = Text::new(value, (0, down), text(size, &INK, HPos::Center));
        plot.draw_series([EmptyElement::at(place) + gap_in_grid + label])?;
    }
    Ok(())
}

fn draw_legend(panel: &Panel, area: &Area) -> Drawn {
    let style = text(16, &INK, HPos::Left);
    let mut y = 30;
    for (series, colour) in panel.series.iter().zip(PALETTE.iter().cycle()) {
        area.draw(&Rectangle::new([(4, y - 6), (22, y + 6)], colour.filled()))?;
        area.draw_text(&series.name, &style, (30, y))?;
        y += 24;
    }
    if let Some((name, _)) = &panel.reference {
        area.draw(&PathElement::new([(4, y), (11, y)], INK))?;
        area.draw(&PathElement::new([(15, y), (22, y)], INK))?;
        area.draw_text(name, &style, (30, y))?;
        y += 24;
    }
    if panel.series.iter().flat_map(|series| &series.points).any(|point| point.interval.is_some()) {
        for stroke in [[(8, y - 6), (18, y - 6)], [(13, y - 6), (13, y + 6)], [(8, y + 6), (18, y + 6)]] {
            area.draw(&PathElement::new(stroke, INK))?;
        }
        area.draw_text("95% interval", &style, (30, y))?;
    }
    Ok(())
}
