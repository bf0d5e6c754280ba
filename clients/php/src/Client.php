<?php

declare(strict_types=1);

namespace Sudte;

/** Every call is retried safely, and one sale gives one document. */
final class Client extends Resources
{
    /**
     * @param float $timeoutSeconds For each attempt.
     * @param float $deadlineSeconds For a call with all its retries.
     */
    public function __construct(
        string $url,
        #[\SensitiveParameter] string $apiKey,
        float $timeoutSeconds = 30,
        float $deadlineSeconds = 120,
    ) {
        if (!($timeoutSeconds > 0 && $deadlineSeconds >= 0)) { // To curl, a timeout of 0 is none at all.
            throw new \InvalidArgumentException('timeoutSeconds must be over 0, and deadlineSeconds 0 or more.');
        }
        parent::__construct(new Caller(new Transport($url, $apiKey, $timeoutSeconds), $deadlineSeconds));
    }
}
