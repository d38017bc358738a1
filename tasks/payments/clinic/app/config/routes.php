<?php

declare(strict_types=1);

namespace Clinic\Http;

return [
    'GET /' => Pages::home(...),
    'GET /sign-in' => Pages::signInForm(...),
    'POST /sign-in' => Pages::signIn(...),
    'GET /doctors/{id}' => Pages::doctor(...),
    'POST /appointments' => Pages::book(...),
    'GET /appointments/{code}' => Pages::appointment(...),
    'POST /appointments/{code}/cancel' => Pages::cancel(...),
    'POST /appointments/{code}/receipts' => Pages::takeFee(...),

    'POST /api/tokens' => Api::signIn(...),
    'POST /api/patients' => Api::addPatient(...),
    'POST /api/doctors' => Api::addDoctor(...),
    'GET /api/doctors/{id}' => Api::doctor(...),
    'POST /api/doctors/{id}/slots' => Api::addSlot(...),
    'POST /api/appointments' => Api::book(...),
    'GET /api/appointments/{code}' => Api::appointment(...),
    'DELETE /api/appointments/{code}' => Api::cancel(...),
    'POST /api/appointments/{code}/receipts' => Api::takeFee(...),
    'GET /api/takings' => Api::takings(...),
];
