import type { AccessAction } from '../../../src-main/contract/access.ts';
import { localised } from '../../../src-main/engine/locale.ts';

export const text = localised({
  en: {
    title: 'Settings',
    demo: 'This is the demo, so settings for the clinic last only until you leave it. Backups and the passphrase belong to your own records.',

    clinic: 'Clinic',
    clinicHint: 'Printed on every report. Changes are saved as you make them.',
    clinicName: 'Name of the clinic',
    clinician: 'Clinician',
    paper: 'Paper',
    letter: 'US Letter',
    logo: 'Logo',
    chooseLogo: 'Choose an image…',
    removeLogo: 'Remove',

    appearance: 'Appearance',
    theme: 'Theme',
    themes: { system: 'As the system', light: 'Light', dark: 'Dark' },

    security: 'Security',
    lockAfter: 'Lock when idle for',
    lockHint: 'Never during a recording.',
    minutes: (count: number) => (count === 1 ? '1 minute' : `${count} minutes`),
    changePassphrase: 'Change the passphrase',
    currentPassphrase: 'Current passphrase',
    passphraseChanged: 'The passphrase has been changed.',
    renewKey: 'Make a new recovery key',
    renewKeyHint: 'The old key will stop working. Write this one down and keep it away from this computer.',
    useKey: 'Use this key',
    keyRenewed: 'The new recovery key is in use.',

    backups: 'Backups',
    backupsHint:
      'Automatic, encrypted, and checked once written. To restore one, lock Prosodia and choose “Restore a backup”.',
    folder: 'Folder',
    latestBackup: 'Latest backup',
    backupsKept: 'Backups kept',
    noBackupYet: 'None yet',
    outOfReach: 'Unknown: the folder is out of reach',
    besideRecords:
      'The backups are on the same disk as the records, and would be lost with it. Choose a folder on another drive.',
    chooseFolder: 'Choose a folder…',
    backUpNow: 'Back up now',
    awaitingErasure:
      'These folders are out of reach and may still hold an erased patient. The erasure will finish once they are connected:',
    erasing: 'An erased patient is being removed from the backups.',
    goneForGood: 'They no longer exist',

    takeIn: 'Patient from a colleague',
    takeInHint: 'Adds a patient from a hand-over file, with every session, recording and report.',
    chooseFile: 'Open a hand-over file…',
    takeInFrom: (fileName: string) => `Type the code that your colleague gave you for ${fileName}.`,
    code: 'Code',
    addPatient: 'Add the patient',

    handOver: (name: string) => `Hand over ${name}`,
    handOverHint:
      'Saves an encrypted file with this patient’s details, sessions, recordings and reports, which a colleague opens in Prosodia’s settings. Your own record stays as it is.',
    saveFile: 'Save the file…',
    handedOver: (fileName: string) =>
      `The file ${fileName} opens only with this code, which is not shown again. Give it to your colleague apart from the file, by telephone for example.`,
    done: 'Done',

    erase: (name: string) => `Erase ${name}`,
    eraseHint:
      'This erases the patient’s details and every session, recording and report, from the records and from all automatic backups. It cannot be undone.',
    eraseLeaves:
      'Files that you exported are not erased. To put the patient out of sight and keep the records, archive instead.',
    typeIdentifier: (identifier: string) => `To confirm, type the identifier: ${identifier}`,
    eraseForGood: 'Erase for good',
    erased: 'The patient has been erased.',
    erasedInPart: 'The patient has been erased, but a backup folder is out of reach. See “Backups”.',

    accessLog: 'Access log',
    when: 'When',
    what: 'What',
    patient: 'Patient',
    erasedPatient: (id: string) => `Erased patient ${id}`,
    emptyLog: 'Nothing has been logged yet.',
    newer: 'Newer',
    older: 'Older',
    actions: {
      unlock: 'Unlocked',
      view: 'Viewed',
      export: 'Exported',
      'research-export': 'Exported for research',
      'hand-over': 'Handed over',
      'take-in': 'Taken in',
      erase: 'Erased',
      'delete-session': 'Session deleted',
      'change-passphrase': 'Passphrase changed',
      'reset-passphrase': 'Passphrase reset with the recovery key',
      'renew-recovery-key': 'Recovery key replaced',
      restore: 'Backup restored',
    } satisfies Record<AccessAction, string>,
  },
  es: {
    title: 'Ajustes',
    demo: 'Esta es la demostración: los ajustes de la clínica solo duran hasta que salga de ella. Las copias de seguridad y la frase de contraseña pertenecen a sus propios registros.',

    clinic: 'Clínica',
    clinicHint: 'Aparece en todos los informes. Los cambios se guardan al hacerlos.',
    clinicName: 'Nombre de la clínica',
    clinician: 'Profesional',
    paper: 'Papel',
    letter: 'Carta',
    logo: 'Logotipo',
    chooseLogo: 'Elegir una imagen…',
    removeLogo: 'Quitar',

    appearance: 'Apariencia',
    theme: 'Tema',
    themes: { system: 'Como el sistema', light: 'Claro', dark: 'Oscuro' },

    security: 'Seguridad',
    lockAfter: 'Bloquear tras una inactividad de',
    lockHint: 'Nunca durante una grabación.',
    minutes: (count) => (count === 1 ? '1 minuto' : `${count} minutos`),
    changePassphrase: 'Cambiar la frase de contraseña',
    currentPassphrase: 'Frase de contraseña actual',
    passphraseChanged: 'Se ha cambiado la frase de contraseña.',
    renewKey: 'Crear otra clave de recuperación',
    renewKeyHint: 'La clave anterior dejará de funcionar. Anote esta y guárdela lejos de este equipo.',
    useKey: 'Usar esta clave',
    keyRenewed: 'La nueva clave de recuperación ya está en uso.',

    backups: 'Copias de seguridad',
    backupsHint:
      'Automáticas, cifradas y comprobadas tras escribirlas. Para recuperar una, bloquee Prosodia y elija «Restaurar una copia».',
    folder: 'Carpeta',
    latestBackup: 'Última copia',
    backupsKept: 'Copias conservadas',
    noBackupYet: 'Todavía ninguna',
    outOfReach: 'Se desconoce: no se puede acceder a la carpeta',
    besideRecords:
      'Las copias están en el mismo disco que los registros y se perderían con él. Elija una carpeta de otra unidad.',
    chooseFolder: 'Elegir una carpeta…',
    backUpNow: 'Hacer una copia ahora',
    awaitingErasure:
      'Estas carpetas no están accesibles y pueden contener aún un paciente borrado. El borrado terminará cuando se conecten:',
    erasing: 'Se está eliminando de las copias un paciente borrado.',
    goneForGood: 'Ya no existen',

    takeIn: 'Paciente de un colega',
    takeInHint:
      'Añade un paciente desde un archivo de traspaso, con todas sus sesiones, grabaciones e informes.',
    chooseFile: 'Abrir un archivo de traspaso…',
    takeInFrom: (fileName) => `Escriba el código que le dio su colega para ${fileName}.`,
    code: 'Código',
    addPatient: 'Añadir el paciente',

    handOver: (name) => `Traspasar a ${name}`,
    handOverHint:
      'Guarda un archivo cifrado con los datos, sesiones, grabaciones e informes de este paciente, que un colega abre en los ajustes de Prosodia. Su propio registro no cambia.',
    saveFile: 'Guardar el archivo…',
    handedOver: (fileName) =>
      `El archivo ${fileName} solo se abre con este código, que no se volverá a mostrar. Déselo a su colega aparte del archivo, por teléfono por ejemplo.`,
    done: 'Hecho',

    erase: (name) => `Borrar a ${name}`,
    eraseHint:
      'Se borrarán los datos del paciente y todas sus sesiones, grabaciones e informes, de los registros y de todas las copias automáticas. No se puede deshacer.',
    eraseLeaves:
      'Los archivos que haya exportado no se borran. Para ocultar al paciente y conservar sus registros, archívelo.',
    typeIdentifier: (identifier) => `Para confirmar, escriba el identificador: ${identifier}`,
    eraseForGood: 'Borrar para siempre',
    erased: 'Se ha borrado el paciente.',
    erasedInPart:
      'Se ha borrado el paciente, pero una carpeta de copias no está accesible. Vea «Copias de seguridad».',

    accessLog: 'Registro de accesos',
    when: 'Cuándo',
    what: 'Qué',
    patient: 'Paciente',
    erasedPatient: (id) => `Paciente borrado ${id}`,
    emptyLog: 'Todavía no se ha registrado nada.',
    newer: 'Más recientes',
    older: 'Más antiguos',
    actions: {
      unlock: 'Desbloqueo',
      view: 'Consulta',
      export: 'Exportación',
      'research-export': 'Exportación para investigación',
      'hand-over': 'Traspaso',
      'take-in': 'Recepción de un traspaso',
      erase: 'Borrado',
      'delete-session': 'Eliminación de una sesión',
      'change-passphrase': 'Cambio de la frase de contraseña',
      'reset-passphrase': 'Frase restablecida con la clave de recuperación',
      'renew-recovery-key': 'Cambio de la clave de recuperación',
      restore: 'Restauración de una copia',
    },
  },
});
