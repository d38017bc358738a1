<?php

// There are no views, but Laravel's response factory asks where they are.
return ['paths' => [], 'compiled' => base_path('bootstrap/cache')];
