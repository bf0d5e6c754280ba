<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** The delivery is not authentic. Answer 401. */
final class WebhookException extends SudteException
{
}
