<?php

// The API keeps no sessions, but Laravel's response factory asks for a driver.
return ['driver' => 'array', 'lifetime' => 1, 'cookie' => 'session'];
