<?php

return [
    'default' => 'file',
    'stores' => ['file' => ['driver' => 'file', 'path' => env('DATA_DIR', base_path('data')).'/cache']],
];
