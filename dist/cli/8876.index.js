export const id = 8876;
export const ids = [8876];
export const modules = {

/***/ 58876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   executeListCommand: () => (/* binding */ executeListCommand)
/* harmony export */ });
/* harmony import */ var _reporting_plan_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31993);
/* harmony import */ var _reporting_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87679);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53832);
/* harmony import */ var _runner_config_load_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24395);
/* harmony import */ var _runner_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84671);
/* harmony import */ var _runner_plan_rejections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65181);
/* harmony import */ var _suite_task_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97756);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92504);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70330);









/** Prints the selected tasks with their item counts, and marks those that `run` would reject. */
async function executeListCommand(flags) {
    const config = (0,_runner_config_load_config_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z)(flags);
    const selectedTasks = (0,_runner_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .loadTasks */ .h6)(config);
    const rejections = await (0,_runner_plan_rejections_js__WEBPACK_IMPORTED_MODULE_5__/* .findRejections */ .A)(config, selectedTasks, config.arms);
    const reasonsByTaskId = new Map(rejections.map(({ task, reason }) => [task, reason]));
    const tasks = selectedTasks.map(({ id, digest, product, scenario, items }) => ({
        id,
        digest,
        product: product ?? null,
        scenario: scenario ?? null,
        items: items.map(({ id, method }) => ({ id, method })),
        rejection: reasonsByTaskId.get(id) ?? null,
    }));
    const rows = tasks.map(({ id, items, rejection }) => [
        rejection ? `${id} (rejected)` : id,
        ...Object.values((0,_suite_task_js__WEBPACK_IMPORTED_MODULE_6__/* .countItemsByMethod */ .kH)(items)).map(String),
        String(items.length),
    ]);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .R)(flags.format, tasks, () => [
        (0,_reporting_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .renderTerminalTable */ .j)({ title: 'Items by method', head: ['Task', ..._results_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .METHODS */ .J8, 'All'], rows }),
        ...(0,_reporting_plan_table_js__WEBPACK_IMPORTED_MODULE_0__/* .formatRejections */ .S)(rejections),
    ].join('\n'));
    return _exit_codes_js__WEBPACK_IMPORTED_MODULE_7__/* .EXIT_CODES */ .a.ok;
}


/***/ }),

/***/ 31993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ formatRejections),
/* harmony export */   W: () => (/* binding */ createPlanTable)
/* harmony export */ });
/* harmony import */ var _common_number_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36589);
/* harmony import */ var _results_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5427);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87099);




/** Creates a table with a row for each arm and a total. The total cost is unknown if any arm's cost is. */
function createPlanTable(rows) {
    const costs = rows.map(({ costUsd }) => costUsd);
    const totalCostUsd = costs.every((cost) => cost !== null) ? (0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(costs) : null;
    return {
        title: 'Plan',
        head: ['Arm', 'Tasks', 'Trials', 'Expected cost', 'From'],
        rows: [
            ...rows.map(({ id, tasks, trials, costUsd, basis }) => [
                (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .createLiteral */ .KW)(id),
                `${tasks}`,
                `${trials}`,
                (0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)(costUsd),
                basis,
            ]),
            ['All', '', `${(0,_results_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(rows.map(({ trials }) => trials))}`, (0,_common_number_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatUsd */ .UK)(totalCostUsd), ''],
        ],
    };
}
/** Returns a heading and a line for each rejection, or no lines if there is none. Reasons are too long for a table. */
const formatRejections = (rejections) => rejections.length === 0
    ? []
    : [
        '"run" rejects these tasks, and starts no trial while one is selected:',
        ...rejections.map(({ task, reason }) => `  ${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitizeLine */ .g)(`${task}: ${reason}`)}`),
    ];


/***/ })

};
