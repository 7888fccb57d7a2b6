#include "bench/results.h"

const psat_metric_facts psat_metrics[PSAT_METRICS] = {
    {"seconds", "seconds", "wall time", "seconds", .is_time = true},
    {"cpu", "cpu_seconds", "CPU time", "seconds", .is_time = true},
    {"encode", "encode_seconds", "encoding time", "seconds", .is_time = true,
     .is_of_formula = true},
    {"search", "search_seconds", "search time", "seconds", .is_time = true},
    {"nodes", "nodes", "nodes or decisions", "nodes"},
    {"conflicts", "conflicts", "conflicts", "conflicts"},
    {"variables", "variables", "variables", "variables", .is_of_formula = true},
    {"clauses", "clauses", "clauses", "clauses", .is_of_formula = true},
    {"propagated", "propagated", "cells fixed by propagation", "cells", .is_of_formula = true,
     .more_is_better = true},
    {"placements", "placements", "placements", "placements"},
    {"propagations", "propagations", "propagations", "propagations"},
    {"memory", "peak_memory_kb", "peak memory (MB)", "MB"},
    {"encode-cpu", "encode_cpu_seconds", "CPU time to encode", "seconds", .is_time = true,
     .is_of_formula = true},
    {"search-cpu", "search_cpu_seconds", "CPU time to search", "seconds", .is_time = true}};
