export const id = 75;
export const ids = [75];
export const modules = {

/***/ 54075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openActionsCache: () => (/* binding */ openActionsCache)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _actions_cache__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11604);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33838);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61351);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75589);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90252);







/** All caches of a repository share 10 GB, beyond which GitHub evicts the least recently used. */
const MAX_ENTRY_GIB = 3;
const linkOrCopyFile = (sourcePath, destinationPath) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.link)(sourcePath, destinationPath).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(sourcePath, destinationPath));
/** Calls `callback` with a staging path. The path is part of an entry's identity, so it is the same in every run. */
async function withCacheEntry(cacheKey, callback) {
    const entryPath = (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_6__/* .getRunnerTempPath */ .Yz)('rubricon-cache', cacheKey);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(entryPath), { recursive: true });
    return callback(`rubricon-${cacheKey}`, entryPath).finally(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(entryPath, { force: true }));
}
const actionsCache = {
    restore: (cacheKey, filePath) => withCacheEntry(cacheKey, async (entryName, entryPath) => {
        // The service also returns an entry whose key only starts with the requested key.
        if ((await _actions_cache__WEBPACK_IMPORTED_MODULE_2__/* .restoreCache */ .P3([entryPath], entryName).catch(_api_js__WEBPACK_IMPORTED_MODULE_5__/* .throwRequestError */ .mj)) !== entryName)
            return false;
        await linkOrCopyFile(entryPath, filePath);
        return true;
    }),
    async save(cacheKey, filePath) {
        // A merge queue's branch is deleted after its run, so no later run could restore the entry.
        if (_actions_github__WEBPACK_IMPORTED_MODULE_4__/* .context */ ._.eventName === 'merge_group')
            return;
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(filePath)).size > MAX_ENTRY_GIB * 2 ** 30)
            return _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .info */ .pq(`${cacheKey} is larger than ${MAX_ENTRY_GIB} GiB, so it is not cached`);
        await withCacheEntry(cacheKey, async (entryName, entryPath) => {
            await linkOrCopyFile(filePath, entryPath);
            await _actions_cache__WEBPACK_IMPORTED_MODULE_2__/* .saveCache */ .Io([entryPath], entryName).catch(_api_js__WEBPACK_IMPORTED_MODULE_5__/* .throwRequestError */ .mj);
        });
    },
};
/** Returns GitHub's cache for images and agent installations, or undefined if the runner has no cache service. */
const openActionsCache = () => (_actions_cache__WEBPACK_IMPORTED_MODULE_2__/* .isFeatureAvailable */ .w3() ? actionsCache : undefined);


/***/ })

};
