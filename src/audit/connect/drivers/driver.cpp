// Calls one function of a C++ source for puzzlesat, once. Its argument is the file of the request,
// as driver.py has it. The build defines SOURCE, and may define FUNCTION.
#ifdef IS_BARE // Coding sites provide these.
#include <bits/stdc++.h>
using namespace std;
#endif
#include <fstream>
#include <iostream>
#include <string>
#include <type_traits>
#include <vector>

namespace puzzlesat {
using Grid = std::vector<std::vector<std::string>>;

inline void take(int &cell, const std::string &text) {
  cell = std::stoi(text);
}

inline void take(char &cell, const std::string &text) {
  cell = text.at(0);
}

// The size, or else the rows of the one argument.
template <class Value> Value argument(int size, const Grid &grid) {
  Value value{};
  if constexpr (std::is_arithmetic_v<Value>) {
    value = static_cast<Value>(size);
  } else {
    value.resize(grid.size());
    for (std::size_t row = 0; row < grid.size(); row++)
      for (const std::string &text : grid[row]) {
        value[row].push_back({});
        take(value[row].back(), text);
      }
  }
  return value;
}

template <class Value> std::string json(const Value &value) {
  if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_same_v<Value, char> || std::is_same_v<Value, std::string>) {
    std::string text = "\"";
    for (const char each : std::string() + value)
      text += each == '\n' ? "\\n" : std::string(each == '"' || each == '\\' ? "\\" : "") + each;
    return text + '"';
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::to_string(value);
  } else {
    std::string text = "[";
    for (const typename Value::value_type &item : value)
      text += (text.size() > 1 ? ", " : "") + json(item);
    return text + ']';
  }
}

template <class Result, class Parameter, class Call>
void run(Call call, int size, const Grid &grid) {
  auto value = argument<std::decay_t<Parameter>>(size, grid);
  const auto given = value;
  std::string result = "null";
  if constexpr (std::is_void_v<Result>)
    call(value);
  else
    result = json(call(value));
  std::cout << "\n\035{\"return\": " << result
            << (value == given ? "" : ", \"argument 1\": " + json(value)) << "}\n";
}

template <class Result, class Parameter>
void run(Result (*function)(Parameter), int size, const Grid &grid) {
  run<Result, Parameter>(function, size, grid);
}

template <class Class, class Result, class Parameter>
void run(Result (Class::*method)(Parameter), int size, const Grid &grid) {
  static Class instance{};
  run<Result, Parameter>([method](auto &value) { return (instance.*method)(value); }, size, grid);
}

inline Grid read_grid(std::istream &request) {
  enum { DEPTH_OF_A_ROW = 4 };
  Grid grid;
  int depth = 1;
  for (char next = 0; request >> next;) {
    depth += static_cast<int>(next == '[') - static_cast<int>(next == ']');
    if (depth == DEPTH_OF_A_ROW && next == '[')
      grid.push_back({""});
    else if (depth == DEPTH_OF_A_ROW && next == ',')
      grid.back().emplace_back();
    else if (depth == DEPTH_OF_A_ROW && next != '"')
      grid.back().back() += next;
  }
  return grid;
}

inline int serve(const char *path, void (*call)(int, const Grid &)) {
  std::ifstream request(path);
  int size = 0;
  request.ignore() >> size;
  call(size, read_grid(request));
  return 0;
}
} // namespace puzzlesat

#define main own_main
#include SOURCE
#undef main
#undef int // Contest programs redefine it.

int main(int /*count*/, char **words) {
  return puzzlesat::serve(
      words[1], []([[maybe_unused]] int size, [[maybe_unused]] const puzzlesat::Grid &grid) {
#ifdef FUNCTION
        puzzlesat::run(&FUNCTION, size, grid);
#endif
      });
}
