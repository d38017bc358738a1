<?php

return [
    'app_id' => env('ALIPAY_APP_ID'),
    'seller_id' => env('ALIPAY_SELLER_ID'),
    'gateway' => env('ALIPAY_GATEWAY'),
    'private_key' => env('ALIPAY_PRIVATE_KEY'),
    'public_key' => env('ALIPAY_PUBLIC_KEY'),
];
