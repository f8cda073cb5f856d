//! Runs the simulators and compares what they print with reference values.

use assert_cmd::Command;
use serde_json::Value;

/// The program with `arguments`, which are split at spaces.
pub fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dobble-maker"));
    command.args(arguments.split(' '));
    command
}

pub fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

pub fn json(arguments: &str) -> Value {
    serde_json::from_str(&stdout(program(arguments).arg("--json"))).unwrap()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn assert_six_decimals(found: &Value, expected: f64) {
    assert_eq!(format!("{:.6}", number(found)), format!("{expected:.6}"));
}

/// Within four standard errors; a simulated reference adds its own 95% margin in quadrature.
#[track_caller]
pub fn assert_mean(found: f64, expected: f64, sd: f64, samples: f64, reference_margin: f64) {
    let allowed = 4.0 * libm::hypot(sd / samples.sqrt(), reference_margin / 1.96);
    assert!((found - expected).abs() <= allowed, "{found} is not within {allowed} of {expected}");
}

#[track_caller]
pub fn assert_share(found: f64, expected: f64, samples: f64, reference_margin: f64) {
    assert_mean(found, expected, (expected * (1.0 - expected)).sqrt(), samples, reference_margin);
}
