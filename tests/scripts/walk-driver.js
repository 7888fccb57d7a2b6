// Uses the page for 4 queens as a reader would, and puts the outcome in its title.
{
  const find = (selector) => document.querySelector(selector);
  const count = (selector) => document.querySelectorAll(selector).length;
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const failures = [];
  /** @param {*} found @param {*} wanted */
  const expect = (found, wanted) => found === wanted || failures.push(`${found}, not ${wanted}`);

  expect(count("#board td"), 16);
  press("ArrowRight");
  expect(find("#said").textContent, "Try Q at (1, 1): placed.");
  press("ArrowRight");
  expect(find("#said").textContent, "Try Q at (2, 1): refused by the rule 'column'.");
  expect(find("#board .refuse"), find("#board").rows[2].cells[1]);
  expect(count("#stack li"), 1);
  press("s");
  expect(count("#board .solution"), 4);
  expect(find("#stack").lastChild.textContent, "Q at (4, 3)");
  find("#slider").value = 3;
  find("#slider").dispatchEvent(new Event("input"));
  expect(find("#said").textContent, "Try Q at (2, 2): refused by the rule 'diagonal'.");
  find("#back").click();
  expect(find("#slider").value, "2");
  press("Home");
  expect(count("#stack li"), 0);
  document.title = failures.join("; ") || "passed";
}
