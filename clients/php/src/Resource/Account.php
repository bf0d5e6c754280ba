<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Account extends \Sudte\BaseResource
{
    /**
     * The issuer and the environment that the API key names.
     * @return array<string, mixed> Account
     */
    public function get(): array
    {
        return $this->caller->call('GET /v1/account', []);
    }
}
